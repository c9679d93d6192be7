"""All or Nothing: everyone builds, and hands in one slip for all the other towers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from games.rules.actions import Action
from games.rules.code_stack.actions import Build, HandInSlip, Open
from games.rules.code_stack.building import Built, has_common_word
from games.rules.code_stack.options import RaceOptions, Target
from games.rules.code_stack.race import Attempt
from games.rules.code_stack.race_mode import RaceMode
from games.rules.code_stack.race_state import RaceState, RaceView, race_view
from games.rules.code_stack.reveals import is_right
from games.rules.code_stack.stones import FULL_BOX, Box, Tower, box_without
from games.rules.code_stack.towers import Guess, judge
from games.rules.context import Context
from games.rules.errors import Illegal
from games.rules.table import Seating, Table

POINTS = (4, 3, 2, 1)
FEWEST_TOWERS = 2


@dataclass(frozen=True)
class AllOrNothingOptions(RaceOptions):
    letters: Annotated[int, Field(ge=4, le=5)] = 5
    rounds: Target = 3
    shared_box: bool = False


@dataclass(frozen=True, kw_only=True)
class AllOrNothingState(RaceState):
    options: AllOrNothingOptions
    taken: Tower = ()
    """The stones that have left the shared box this round."""
    fresh_box: bool = False
    """The shared box holds no common word any more, so each builder gets a full one."""

    @property
    def slips_laid(self) -> int:
        """In a race, the last slip is never laid."""
        return len(self.race.attempts) - self.options.timed


@dataclass(frozen=True)
class AllOrNothingView(RaceView):
    towers: tuple[Tower | None, ...] | None
    """By seat, with None for a seat that has none. None as a whole while they are sealed."""
    fresh_box: bool


class AllOrNothing(RaceMode[AllOrNothingOptions, AllOrNothingState, AllOrNothingView]):
    key = "all_or_nothing"
    version = 2
    seat_counts = range(3, 6)
    solving_prompt = "slip"
    actions = (Build, Open, HandInSlip)
    options_type = AllOrNothingOptions
    state_type = AllOrNothingState

    def defaults(self, live: bool) -> Mapping[str, object]:
        """By correspondence there is time to work out earlier towers from what is left."""
        return {"shared_box": live}

    def start(
        self, options: AllOrNothingOptions, seats: Seating, ctx: Context
    ) -> AllOrNothingState:
        table = Table.of(len(seats))
        state = AllOrNothingState(options=options, table=table, scores=(0,) * len(seats))
        return self.next_round(state, ctx)

    def box(self, state: AllOrNothingState) -> Box:
        return FULL_BOX if state.fresh_box else box_without(state.taken)

    def after_build(self, state: AllOrNothingState, seat: int, ctx: Context) -> AllOrNothingState:
        if state.options.shared_box and not state.fresh_box:
            taken = state.taken + state.builds[-1].tower
            exhausted = bool(state.building) and not has_common_word(
                box_without(taken), state.options, ctx.dictionary
            )
            state = replace(state, taken=taken, fresh_box=exhausted)
        return self._begin_when_built(state, ctx)

    def miss_build(self, state: AllOrNothingState, ctx: Context) -> AllOrNothingState:
        return self._begin_when_built(state, ctx)

    def seconds_to_solve(self, state: AllOrNothingState, solving_time: int) -> int:
        return solving_time * (len(state.builds) - 1)

    def solve(
        self, state: AllOrNothingState, attempt: Attempt, action: Action, ctx: Context
    ) -> AllOrNothingState:
        assert isinstance(action, HandInSlip)
        if len(action.words) != len(state.table.seats):
            raise Illegal("slip_length", words=len(action.words), seats=len(state.table.seats))
        towers = [None if s == attempt.seat else state.built_by(s) for s in state.table.seats]
        if self.gives_up([text for text, built in zip(action.words, towers, strict=True) if built]):
            return self.end_attempts(state, [attempt.seat], "gave_up")
        slip = tuple(
            _judge_entry(text, built, state.options, ctx) if built else None
            for text, built in zip(action.words, towers, strict=True)
        )
        return self.record(state, replace(attempt, slip=slip).stopped("handed_in", ctx.now))

    def gives_up(self, entries: Sequence[str | None]) -> bool:
        """A wholly blank slip is not laid, so it makes nobody else the last."""
        return not any(text and text.strip() for text in entries)

    def hurry(self, state: AllOrNothingState) -> AllOrNothingState:
        if len(state.race.times) >= state.slips_laid:
            return self.end_attempts(state, state.race.running, "beaten")
        return state

    def points(self, state: AllOrNothingState) -> Mapping[int, int]:
        laid = map(state.race.of, list(state.race.times)[: state.slips_laid])
        right = [attempt.seat for attempt in laid if attempt and is_right(attempt)]
        if not state.options.timed:
            return dict.fromkeys(right, 1)
        return dict(zip(right, POINTS, strict=False))

    def next_round(self, state: AllOrNothingState, ctx: Context) -> AllOrNothingState:
        state = replace(state, taken=(), fresh_box=False)
        if state.played >= state.options.rounds:
            return self.finish(state)
        return self.ask_to_build(state, state.table.playing, ctx)

    def play_on_without(
        self, state: AllOrNothingState, seats: Sequence[int], ctx: Context
    ) -> AllOrNothingState:
        others = tuple(built for built in state.builds if built.seat not in seats)
        if state.phase == "build":
            return self._begin_when_built(replace(state, builds=others), ctx)
        if others == state.builds:
            return state
        unfinished = [seat for seat in state.race.running if seat in seats]
        return self.call_off(self.end_attempts(state, unfinished, "left"), "left", ctx)

    def view(self, state: AllOrNothingState, seat: int | None) -> AllOrNothingView:
        builds = map(state.built_by, state.table.seats)
        towers = tuple(built.tower if built else None for built in builds)
        return AllOrNothingView(
            **vars(race_view(state, seat, self.box(state), state.built_by(seat))),
            towers=towers if state.unsealed_for(seat) else None,
            fresh_box=state.fresh_box,
        )

    def _begin_when_built(self, state: AllOrNothingState, ctx: Context) -> AllOrNothingState:
        if state.building:
            return state
        if len(state.builds) < FEWEST_TOWERS:
            return self.call_off(state, "missed", ctx)
        return self.begin_race(state, sorted(built.seat for built in state.builds), ctx)


def _judge_entry(text: str | None, built: Built, options: RaceOptions, ctx: Context) -> Guess:
    """A slip is never refused for its words: a blank or a scribble is simply wrong."""
    try:
        return judge(text or "", built.tower, ctx.dictionary, umlauts=options.umlauts)
    except Illegal as unreadable:
        return Guess("", "", unreadable.code)
