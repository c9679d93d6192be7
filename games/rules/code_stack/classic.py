"""The classic game: one builds, and the others race to solve."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from games.rules.code_stack.guessing_race import GuessingRace, GuessingView
from games.rules.code_stack.options import RaceOptions, Target
from games.rules.code_stack.race_state import RaceState
from games.rules.code_stack.rounds import first_player
from games.rules.code_stack.stones import Tower
from games.rules.context import Context
from games.rules.table import Seating, Table


@dataclass(frozen=True)
class ClassicOptions(RaceOptions):
    target: Target = 5


@dataclass(frozen=True, kw_only=True)
class ClassicState(RaceState):
    options: ClassicOptions
    rated: bool
    first: int
    builder: int

    @property
    def ends_rotation(self) -> bool:
        """This builder is the last before everyone's turn comes round again."""
        seats = len(self.table.seats)
        following = self.table.after(self.builder)
        return (following - self.first) % seats < (self.builder - self.first) % seats


@dataclass(frozen=True)
class ClassicView(GuessingView):
    builder: int


class Classic(GuessingRace[ClassicOptions, ClassicState, ClassicView]):
    key = "classic"
    version = 2
    seat_counts = range(2, 9)
    options_type = ClassicOptions
    state_type = ClassicState

    def start(self, options: ClassicOptions, seats: Seating, ctx: Context) -> ClassicState:
        first = first_player(seats, ctx.chance)
        state = ClassicState(
            options=options,
            table=Table.of(len(seats)),
            scores=(0,) * len(seats),
            rated=seats.rated,
            first=first,
            builder=first,
        )
        return self.ask_to_build(state, [first], ctx)

    def after_build(self, state: ClassicState, seat: int, ctx: Context) -> ClassicState:
        solvers = [other for other in state.table.playing if other != seat]
        return self.begin_race(state, solvers, ctx)

    def miss_build(self, state: ClassicState, ctx: Context) -> ClassicState:
        return self.call_off(state, "missed", ctx)

    def tower_to_solve(self, state: ClassicState, seat: int | None) -> Tower:
        return state.builds[0].tower

    def hurry(self, state: ClassicState) -> ClassicState:
        if state.options.timed and state.race.times:
            return self.end_attempts(state, state.race.running, "beaten")
        return state

    def points(self, state: ClassicState) -> Mapping[int, int]:
        solved = list(state.race.times)
        scoring = solved[:1] if state.options.timed else solved
        return dict.fromkeys(scoring or [state.builder], 1)

    def next_round(self, state: ClassicState, ctx: Context) -> ClassicState:
        reached = max(state.scores[seat] for seat in state.table.playing) >= state.options.target
        # Good solvers score whenever they do not build, so a rated match evens out the building.
        if reached and (state.ends_rotation or not state.rated):
            return self.finish(state)
        builder = state.table.after(state.builder)
        return self.ask_to_build(replace(state, builder=builder), [builder], ctx)

    def play_on_without(
        self, state: ClassicState, seats: Sequence[int], ctx: Context
    ) -> ClassicState:
        state = self.end_attempts(state, seats, "left")
        if state.builder in seats:
            return self.call_off(state, "left", ctx)
        return self.move_on(state, ctx)

    def view(self, state: ClassicState, seat: int | None) -> ClassicView:
        shared = self.guessing_view(state, seat, state.built_by(seat))
        return ClassicView(**vars(shared), builder=state.builder)
