"""One interface for every mode.

Callers use `start`, `parse`, `apply`, `view`, `waiting` and `result`. Clocks and leaving work
alike in all modes, so they are settled here; a mode fills in the abstract methods.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Generic, TypeVar

from games.rules import codec
from games.rules.actions import Action, Postpone, Resign, Timeout, parse_action
from games.rules.context import Context
from games.rules.errors import Illegal, Malformed
from games.rules.options import DEFAULT_TURN_SECONDS, Options
from games.rules.sides import Sides
from games.rules.table import Departure, LeavingReason, Prompt, Result, Seating, Table, with_item

MISSES_THAT_RESIGN = 3


@dataclass(frozen=True)
class State:
    options: Options
    table: Table


OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Sight(Generic[ViewT]):
    """All that one viewer may know of a match."""

    view: ViewT
    prompt: Prompt | None
    scores: tuple[int, ...]
    departures: tuple[Departure, ...]
    result: Result | None


class Mode(ABC, Generic[OptionsT, StateT, ViewT]):
    key: ClassVar[str]
    version: ClassVar[int] = 1
    """Goes up when a recorded match no longer replays."""
    seat_counts: ClassVar[range]
    practice: ClassVar[bool] = False
    """For one seat, without deadlines, and never rated."""
    fewest_wins: ClassVar[bool] = False
    """Its scores are minus points."""
    fixed_options: ClassVar[Mapping[str, Any]] = {}
    """Options that mean nothing in this mode, with the value that they always get."""
    actions: ClassVar[tuple[type[Action], ...]]
    options_type: type[OptionsT]
    state_type: type[StateT]

    @property
    def option_names(self) -> list[str]:
        """The options that players can choose."""
        names = (field.name for field in fields(self.options_type))
        return [name for name in names if name not in self.fixed_options]

    def parse_options(self, data: Mapping[str, object], seats: int) -> OptionsT:
        if not set(data) <= {*self.option_names, *self.fixed_options}:
            raise Malformed("unknown_option", known=", ".join(self.option_names))
        pace = "live" if data.get("pace") == "live" else "correspondence"
        defaults = {"turn_seconds": DEFAULT_TURN_SECONDS[pace], **self.defaults(pace == "live")}
        options = codec.read(self.options_type, {**defaults, **data})
        options = replace(options, **self.fixed_options)
        allowed = self.seats_for(options)
        if seats not in allowed:
            raise Malformed("seat_count", allowed=", ".join(map(str, allowed)))
        return options

    def parse(self, data: object) -> Action:
        return parse_action(data, (*self.actions, Resign))

    def apply(self, state: StateT, seat: int | None, action: Action, ctx: Context) -> StateT:
        """The state after the action. Timeouts and postponements belong to no seat."""
        table = state.table
        if table.result:
            raise Illegal("match_over")
        if isinstance(action, Timeout):
            return self._time_out(state, ctx)
        if isinstance(action, Postpone):
            return replace(state, table=table.postponed(action.seat, action.by))
        if seat is None or seat not in table.playing:
            raise Illegal("not_playing")
        if isinstance(action, Resign):
            return self._leave(state, (seat,), "resigned", ctx)
        prompt = table.prompt_for(seat)
        if prompt is None:
            raise Illegal("not_your_turn")
        if prompt.kind not in action.answers:
            raise Illegal("not_now")
        if any(limit and ctx.now > limit for limit in (prompt.deadline, table.alarm)):
            raise Illegal("too_late")
        table = replace(
            table,
            acted=with_item(table.acted, seat, True),
            missed=with_item(table.missed, seat, 0),
        )
        return self.play(replace(state, table=table), seat, action, ctx)

    def waiting(self, state: StateT) -> tuple[Prompt, ...]:
        return state.table.prompts

    def result(self, state: StateT) -> Result | None:
        return state.table.result

    def sight(self, state: StateT, seat: int | None) -> Sight[ViewT]:
        table = state.table
        return Sight(
            view=self.view(state, seat),
            prompt=table.prompt_for(seat),
            scores=self.scores(state),
            departures=table.departures,
            result=table.result,
        )

    @abstractmethod
    def start(self, options: OptionsT, seats: Seating, ctx: Context) -> StateT: ...

    @abstractmethod
    def play(self, state: StateT, seat: int, action: Action, ctx: Context) -> StateT:
        """Apply one of the mode's own actions, from a seat whose prompt it answers."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Built field by field from what the seat may know. None is a spectator."""

    @abstractmethod
    def scores(self, state: StateT) -> tuple[int, ...]:
        """By seat, and public."""

    @abstractmethod
    def miss(self, state: StateT, prompts: Sequence[Prompt], ctx: Context) -> StateT:
        """These prompts ran out together, and their seats play on."""

    @abstractmethod
    def play_on_without(self, state: StateT, seats: Sequence[int], ctx: Context) -> StateT:
        """These seats have just left, their prompts are gone, and enough others remain."""

    def ring(self, state: StateT, ctx: Context) -> StateT:
        """The table's alarm has run out. For modes that set one."""
        raise NotImplementedError

    def defaults(self, live: bool) -> Mapping[str, object]:
        """Options whose default depends on the pace."""
        return {}

    def seats_for(self, options: OptionsT) -> Sequence[int]:
        return self.seat_counts

    def sides(self, options: Mapping[str, Any], seats: int) -> Sides:
        """From the options as stored, so that it also serves for a match that has ended."""
        return tuple((seat,) for seat in range(seats))

    def under_way(self, state: StateT) -> bool:
        """Something is scored or settled, so the match can no longer be aborted."""
        return any(self.scores(state))

    def can_play_on(self, state: StateT) -> bool:
        return len(state.table.playing) >= self.seat_counts.start

    def finish(self, state: StateT) -> StateT:
        sign = -1 if self.fewest_wins else 1
        ranks = state.table.ranks([sign * score for score in self.scores(state)])
        return replace(state, table=replace(state.table.cleared(), result=Result(ranks)))

    def _abortable(self, state: StateT) -> bool:
        return not all(state.table.acted) and not self.under_way(state)

    def _leave(
        self, state: StateT, seats: tuple[int, ...], reason: LeavingReason, ctx: Context
    ) -> StateT:
        table = state.table.dismiss(seats)
        table = replace(table, departures=(*table.departures, Departure(seats, reason)))
        if self._abortable(state):
            return replace(state, table=replace(table.cleared(), result=Result(ranks=None)))
        state = replace(state, table=table)
        if not self.can_play_on(state):
            return self.finish(state)
        return self.play_on_without(state, seats, ctx)

    def _time_out(self, state: StateT, ctx: Context) -> StateT:
        table = state.table
        due = table.wake_at
        if due is None or ctx.now <= due:
            raise Illegal("not_now")
        if table.alarm == due:
            return self.ring(replace(state, table=replace(table, alarm=None)), ctx)

        expired = [prompt for prompt in table.prompts if prompt.deadline == due]
        late = sorted(prompt.seat for prompt in expired if prompt.duty == "turn")
        missed = tuple(count + (seat in late) for seat, count in enumerate(table.missed))
        state = replace(state, table=replace(table, missed=missed))
        forgiving = state.options.live and not self._abortable(state)
        leaving = tuple(s for s in late if not forgiving or missed[s] >= MISSES_THAT_RESIGN)
        if leaving:
            state = self._leave(state, leaving, "timed_out", ctx)
        # Leaving may have ended the round, and the other expired prompts with it.
        expired = [prompt for prompt in expired if prompt in state.table.prompts]
        return self.miss(state, expired, ctx) if expired else state


AnyMode = Mode[Any, Any, Any]
