"""One interface for every mode.

Callers use `start`, `parse`, `apply`, `view`, `waiting` and `result`. Clocks and leaving work
alike in all modes, so they are settled here; a mode fills in the abstract methods.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from games.rules import codec
from games.rules.actions import (
    Abandon,
    Action,
    Arrive,
    CallOff,
    EnableForfeits,
    Gather,
    Postpone,
    Resign,
    Timeout,
    parse_action,
)
from games.rules.context import Context
from games.rules.errors import Illegal, Malformed
from games.rules.gathering import Gathering
from games.rules.options import DEFAULT_TURN_SECONDS, Options
from games.rules.sides import Sides
from games.rules.table import Departure, LeavingReason, Prompt, Result, Seating, Table, with_item

MISSES_THAT_RESIGN = 3
HEAD_TO_HEAD = 2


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
    gathering: Annotated[Gathering | None, codec.OMIT_EMPTY] = None


class Mode(ABC, Generic[OptionsT, StateT, ViewT]):
    key: ClassVar[str]
    version: ClassVar[int] = 1
    """Goes up when a recorded match no longer replays."""
    seat_counts: ClassVar[range]
    history: ClassVar[str | None] = None
    """The view's list of all earlier turns or rounds. It only ever grows at its end."""
    practice: ClassVar[bool] = False
    """For one seat, without deadlines, and never rated."""
    pauses_for_outages: ClassVar[bool] = False
    """Otherwise an outage only moves the deadlines of turns."""
    fewest_wins: ClassVar[bool] = False
    """Its scores are minus points."""
    scores_words: ClassVar[bool] = False
    """Single words earn points, and `best_word` names a player's best for their profile."""
    game: ClassVar[Literal["towers", "tray"]] = "towers"
    """The first mode of each game is the game itself, and the others are its variants."""
    fits_one_device: ClassVar[bool] = False
    """Its players take turns and keep no secrets from each other."""
    reviewed_by: ClassVar[str | None] = None
    """Its reader in `games.reviews.analysis.outlines`. A variant inherits it. None: no review."""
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
        return parse_action(data, (*self.actions, Resign, CallOff))

    def apply(self, state: StateT, seat: int | None, action: Action, ctx: Context) -> StateT:
        """The state after the action. What the server sends belongs to no seat."""
        table = state.table
        if table.result:
            raise Illegal("match_over")
        match action:
            case Timeout():
                return self._time_out(state, ctx)
            case Postpone():
                return replace(state, table=table.postponed(action.seat, action.by))
            case EnableForfeits():
                return replace(state, table=replace(table, no_show_forfeits=True))
            case Abandon():
                return _aborted(state, table)
            case Gather():
                return _held_for(state, Gathering.call(action.seats, ctx.now), ctx)
            case Arrive():
                assert table.gathering
                return _held_for(state, table.gathering.after_arrival(action.seat, ctx.now), ctx)
        return self._act(state, seat, action, ctx)

    def _act(self, state: StateT, seat: int | None, action: Action, ctx: Context) -> StateT:
        table = state.table
        if seat is None or seat not in table.playing:
            raise Illegal("not_playing")
        if isinstance(action, Resign):
            return self._leave(state, (seat,), "resigned", ctx)
        if isinstance(action, CallOff):
            return self._call_off(state, seat, ctx)
        if table.gathering:
            raise Illegal("players_away")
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
        if table.gathering:  # Its time is no turn's deadline, so the view must not show it.
            state = replace(state, table=replace(table, gathering=None))
        return Sight(
            view=self.view(state, seat),
            prompt=None if table.gathering else table.prompt_for(seat),
            scores=self.scores(state),
            departures=table.departures,
            result=table.result,
            gathering=table.gathering,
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

    def prompt_at(self, state: StateT, seat: int, arrived_at: datetime) -> Prompt | None:
        """The prompt that an action may answer, given when it reached the server."""
        return state.table.prompt_for(seat)

    def after_outage(self, state: StateT, began: datetime, ended: datetime) -> Action | None:
        """For a mode that `pauses_for_outages`: what the server does about the latest one."""
        return None

    def why_closed(self, state: StateT, seat: int, action: Action) -> str:
        """The refusal code that explains why the seat's last prompt is gone."""
        return "too_late" if state.table.missed[seat] else "stale_prompt"

    def defaults(self, live: bool) -> Mapping[str, object]:
        """Options whose default depends on the pace."""
        return {}

    def seats_for(self, options: OptionsT) -> Sequence[int]:
        return self.seat_counts

    def sides(self, options: Mapping[str, Any], seats: int) -> Sides:
        """From the options as stored, so that it also serves for a match that has ended."""
        return tuple((seat,) for seat in range(seats))

    def deal(self, options: OptionsT, seats: int, ctx: Context) -> Sequence[Any]:
        """What the seed fixes at the start, such as each tray. Secret until the match has ended."""
        return ()

    def describe_deal(self, deal: Sequence[Any]) -> Iterable[str]:
        """Lines of text. Players see their hash from the start, and can check it at the end."""
        return map(str, deal)

    def best_word(self, last_view: Mapping[str, Any], seat: int) -> tuple[str, int] | None:
        """Its spelling and points, from the stored view in which the match ended."""
        return None

    def clock_starter(self, prompt: Prompt) -> Action | None:
        """The answer to a prompt that only asks the seat to start its own solving clock."""
        return None

    def preempts(self, state: StateT, prompt: Prompt) -> Iterable[int]:
        """The seats that may lose their own prompt once this one is answered.

        If one of them is a person, a bot waits before it answers.
        """
        return ()

    def under_way(self, state: StateT) -> bool:
        """Something is scored or settled, so the match can no longer be aborted."""
        return any(self.scores(state))

    def can_play_on(self, state: StateT) -> bool:
        return len(state.table.playing) >= self.seat_counts.start

    def finish(self, state: StateT) -> StateT:
        sign = -1 if self.fewest_wins else 1
        ranks = state.table.ranks([sign * score for score in self.scores(state)])
        return replace(state, table=replace(state.table.cleared(), result=Result(ranks)))

    def forgives_misses(self, state: StateT) -> bool:
        return state.options.live

    def aborts(self, state: StateT, seats: Sequence[int], reason: LeavingReason) -> bool:
        """Whether these seats leave too early for the match to count, other than as a forfeit."""
        table = state.table
        if reason == "timed_out" and state.options.live:
            return len(table.seats) == HEAD_TO_HEAD and not all(table.acted[s] for s in seats)
        return self.abortable(state)

    def abortable(self, state: StateT) -> bool:
        return not all(state.table.acted) and not self.under_way(state)

    def _leave(
        self, state: StateT, seats: tuple[int, ...], reason: LeavingReason, ctx: Context
    ) -> StateT:
        table = state.table.dismiss(seats)
        table = replace(table, departures=(*table.departures, Departure(seats, reason)))
        is_no_show = self.aborts(state, seats, reason)
        if is_no_show and not table.no_show_forfeits:
            return _aborted(state, table)
        state = replace(state, table=replace(table, gathering=None))
        if not self.can_play_on(state):
            return _as_forfeit(self.finish(state)) if is_no_show else self.finish(state)
        state = self.play_on_without(state, seats, ctx)
        if table.gathering and not state.table.result:
            return _held_for(state, table.gathering.without(seats), ctx)
        return state

    def _call_off(self, state: StateT, seat: int, ctx: Context) -> StateT:
        gathering = state.table.gathering
        if gathering is None:
            raise Illegal("already_started")
        if not gathering.overdue or seat in gathering.away:
            raise Illegal("too_early_to_call_off")
        return self._leave(state, gathering.away, "absent", ctx)

    def _time_out(self, state: StateT, ctx: Context) -> StateT:
        table = state.table
        due = table.wake_at
        if due is None or ctx.now <= due:
            raise Illegal("not_now")
        if table.gathering and table.gathering.overdue:
            return self._leave(state, table.gathering.away, "absent", ctx)
        if table.gathering:
            return _held_for(state, table.gathering.out_of_patience(), ctx)
        if table.alarm == due:
            return self.ring(replace(state, table=replace(table, alarm=None)), ctx)

        expired = [prompt for prompt in table.prompts if prompt.deadline == due]
        late = sorted(prompt.seat for prompt in expired if prompt.duty == "turn")
        missed = tuple(count + (seat in late) for seat, count in enumerate(table.missed))
        state = replace(state, table=replace(table, missed=missed))
        forgiving = self.forgives_misses(state)
        leaving = tuple(s for s in late if not forgiving or missed[s] >= MISSES_THAT_RESIGN)
        if leaving:
            state = self._leave(state, leaving, "timed_out", ctx)
        # Leaving may have ended the round, and the other expired prompts with it.
        expired = [prompt for prompt in expired if prompt in state.table.prompts]
        return self.miss(state, expired, ctx) if expired else state


def _aborted(state: StateT, table: Table) -> StateT:
    return replace(state, table=replace(table.cleared(), result=Result(ranks=None)))


def _as_forfeit(state: StateT) -> StateT:
    """If everyone has left, the first place stays empty."""
    table = state.table
    assert table.result
    ranks = tuple(rank + (not table.playing) for rank in table.result.ranks or ())
    return replace(state, table=replace(table, result=Result(ranks, forfeited=True)))


def _held_for(state: StateT, gathering: Gathering, ctx: Context) -> StateT:
    """Once nobody is away, the first turn gets its full time."""
    if gathering.away:
        table = replace(state.table.with_deadline(None), gathering=gathering)
    else:
        deadline = state.options.turn_deadline(ctx.now)
        table = replace(state.table.with_deadline(deadline), gathering=None)
    return replace(state, table=table)


AnyMode = Mode[Any, Any, Any]
