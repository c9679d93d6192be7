"""Puzzle Duel: two sides each build a tower and race to solve the other's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from games.rules.actions import Action
from games.rules.code_stack.actions import Build
from games.rules.code_stack.building import Built
from games.rules.code_stack.guessing_race import GuessingRace, GuessingView
from games.rules.code_stack.options import RaceOptions, Target
from games.rules.code_stack.race_state import RaceState
from games.rules.code_stack.stones import Tower
from games.rules.context import Context
from games.rules.sides import Sides
from games.rules.table import Seating, Table

GRACE = timedelta(seconds=30)
"""A side that needs more than this longer than the winner gives away a second point."""
MAX_ROUNDS = 25
SIDES = (0, 1)


@dataclass(frozen=True)
class DuelOptions(RaceOptions):
    target: Target = 5
    teams: bool = False

    @property
    def ratable(self) -> bool:
        return super().ratable and not self.teams


@dataclass(frozen=True, kw_only=True)
class DuelState(RaceState):
    options: DuelOptions

    def members(self, side: int) -> list[int]:
        return [seat for seat in self.table.playing if side_of(seat) == side]

    def side_built(self, side: int) -> Built | None:
        return next((built for built in self.builds if side_of(built.seat) == side), None)

    @property
    def side_times(self) -> dict[int, timedelta]:
        """Each side that has solved, with its fastest member's time; the faster side first."""
        times: dict[int, timedelta] = {}
        for seat, elapsed in self.race.times.items():
            times.setdefault(side_of(seat), elapsed)
        return times


@dataclass(frozen=True)
class DuelView(GuessingView):
    teams: tuple[tuple[int, ...], ...]
    """The seats of each side, also when a side is one player."""
    side: int | None
    towers: tuple[Tower | None, ...]
    """By the side that built them. None while sealed."""
    builders: tuple[int | None, ...]
    """The seat behind each of `towers`."""
    scores_until: datetime | None
    """The end of the viewer's solving time. A later answer can only save the second point."""
    chasing: bool
    """The other side has solved. Live only."""


def side_of(seat: int) -> int:
    """Even seats play against odd."""
    return seat % 2


class Duel(GuessingRace[DuelOptions, DuelState, DuelView]):
    key = "duel"
    version = 2
    seat_counts = range(2, 9)
    options_type = DuelOptions
    state_type = DuelState

    def seats_for(self, options: DuelOptions) -> Sequence[int]:
        return self.seat_counts if options.teams else (2,)

    def sides(self, options: Mapping[str, Any], seats: int) -> Sides:
        if not options.get("teams"):
            return super().sides(options, seats)
        return tuple(tuple(s for s in range(seats) if side_of(s) == side) for side in SIDES)

    def start(self, options: DuelOptions, seats: Seating, ctx: Context) -> DuelState:
        state = DuelState(options=options, table=Table.of(len(seats)), scores=(0,) * len(seats))
        return self.next_round(state, ctx)

    def after_build(self, state: DuelState, seat: int, ctx: Context) -> DuelState:
        state = replace(state, table=state.table.dismiss(state.members(side_of(seat))))
        return state if state.building else self.begin_race(state, state.table.playing, ctx)

    def miss_build(self, state: DuelState, ctx: Context) -> DuelState:
        """A lost round costs all that it could have, so that stalling never pays."""
        if not state.builds:
            return self.call_off(state, "missed", ctx)
        winner = side_of(state.builds[0].seat)
        worth = 2 if state.options.timed else 1
        return self.settle(state, dict.fromkeys(state.members(winner), worth), ctx)

    def tower_to_solve(self, state: DuelState, seat: int | None) -> Tower | None:
        built = None if seat is None else state.side_built(1 - side_of(seat))
        return built.tower if built else None

    def seconds_to_solve(self, state: DuelState, solving_time: int) -> int:
        """The same for both, so that a deadline betrays nothing of the other side."""
        return solving_time + GRACE.seconds

    def hurry(self, state: DuelState) -> DuelState:
        times = state.side_times
        done = [seat for seat in state.race.running if side_of(seat) in times]
        state = self.end_attempts(state, done, "beaten")
        solving_time = state.options.solving_time
        if solving_time is None:
            return state
        started = next(attempt.started for attempt in state.race.attempts if attempt.started)
        fixed_after = min(times.values()) + GRACE if times else timedelta(seconds=solving_time)
        return replace(state, table=replace(state.table, alarm=started + fixed_after))

    def points(self, state: DuelState) -> Mapping[int, int]:
        times = state.side_times
        solving_time = state.options.solving_time
        if solving_time is None:
            return {seat: 1 for side in times for seat in state.members(side)}
        winner = next(iter(times), None)
        if winner is None or times[winner] > timedelta(seconds=solving_time):
            return {}
        close = 1 - winner in times and times[1 - winner] - times[winner] <= GRACE
        return dict.fromkeys(state.members(winner), 1 if close else 2)

    def next_round(self, state: DuelState, ctx: Context) -> DuelState:
        if max(state.scores) >= state.options.target or state.played >= MAX_ROUNDS:
            return self.finish(state)
        return self.ask_to_build(state, state.table.playing, ctx)

    def why_closed(self, state: DuelState, seat: int, action: Action) -> str:
        built = state.side_built(side_of(seat))
        if isinstance(action, Build) and built and built.seat != seat:
            return "team_has_built"
        return super().why_closed(state, seat, action)

    def can_play_on(self, state: DuelState) -> bool:
        return all(state.members(side) for side in SIDES)

    def play_on_without(self, state: DuelState, seats: Sequence[int], ctx: Context) -> DuelState:
        """The team keeps a tower or a time that the leaver gave it."""
        unfinished = [seat for seat in state.race.running if seat in seats]
        return self.move_on(self.end_attempts(state, unfinished, "left"), ctx)

    def view(self, state: DuelState, seat: int | None) -> DuelView:
        side = None if seat is None else side_of(seat)
        builds = [state.side_built(each) if state.unsealed_for(seat) else None for each in SIDES]
        own = None if side is None else state.side_built(side)
        started, seconds = state.clock_started(seat), state.options.solving_time
        is_live_race = state.options.live and state.options.timed
        return DuelView(
            **vars(self.guessing_view(state, seat, own)),
            teams=self.sides(vars(state.options), len(state.table.seats)),
            side=side,
            towers=tuple(built.tower if built else None for built in builds),
            builders=tuple(built.seat if built else None for built in builds),
            scores_until=started + timedelta(seconds=seconds) if started and seconds else None,
            chasing=is_live_race and side is not None and 1 - side in state.side_times,
        )
