"""Stack Spell for two to four players."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal

from games.rules.actions import Action
from games.rules.codec import OMIT_EMPTY
from games.rules.context import Context
from games.rules.mode import Mode, State
from games.rules.options import Options
from games.rules.stack_spell.actions import Accept, Challenge, Pass, PlayWord
from games.rules.stack_spell.bonuses import Bonuses, PileHeights
from games.rules.stack_spell.tray import Cell, Haul, Tray, deal
from games.rules.table import Prompt, Seating, Table, with_item
from games.rules.typed_words import spelling_of

TurnOutcome = Literal["played", "upheld", "struck", "passed", "missed"]
"""A challenged word is upheld or struck."""
SCORING: tuple[TurnOutcome, ...] = ("played", "upheld")


@dataclass(frozen=True)
class StackSpellOptions(Options):
    trays: Literal["each", "one"] = "each"
    """Whoever starts a tray nearly always wins it, so by default everyone starts one."""
    challenges: bool = False

    @property
    def ratable(self) -> bool:
        return super().ratable and self.trays == "each"


@dataclass(frozen=True)
class Deal:
    tray: Tray
    starter: int


@dataclass(frozen=True)
class Turn:
    tray_number: int
    seat: int
    outcome: TurnOutcome
    haul: Haul | None = None
    challenger: int | None = None

    @property
    def scored(self) -> bool:
        return self.outcome in SCORING


@dataclass(frozen=True)
class Dropped:
    """A laid word whose player left before it was answered."""

    seat: int
    word: str


@dataclass(frozen=True)
class StackSpellState(State):
    options: StackSpellOptions
    tray: Tray
    tray_number: int
    later: tuple[Deal, ...]
    turn: int
    scores: tuple[int, ...]
    idle: tuple[int, ...] = ()
    """Seats that have passed or lost their turn since the last word."""
    pending: Haul | None = None
    turns: tuple[Turn, ...] = ()
    dropped: Annotated[Dropped | None, OMIT_EMPTY] = None


@dataclass(frozen=True)
class StackSpellView:
    tray: tuple[Cell, ...]
    bonuses: Bonuses
    bonuses_left: PileHeights
    tray_number: int
    trays: int
    turn: int
    waiting_on: Prompt | None
    """The one prompt that holds the match up. It is no secret in this game."""
    pending_word: Haul | None
    turns: tuple[Turn, ...]
    dropped: Dropped | None = None
    """Until the next turn has ended."""


class StackSpell(Mode[StackSpellOptions, StackSpellState, StackSpellView]):
    key = "stack_spell"
    version = 2
    history = "turns"
    scores_words = True
    game = "tray"
    fits_one_device = True
    reviewed_by = "turns"
    seat_counts = range(2, 5)
    actions: ClassVar[tuple[type[Action], ...]] = (PlayWord, Pass, Accept, Challenge)
    options_type = StackSpellOptions
    state_type = StackSpellState

    def start(self, options: StackSpellOptions, seats: Seating, ctx: Context) -> StackSpellState:
        first = 0 if seats.in_order else ctx.chance.stream("starter").below(len(seats))
        opening, *later = (
            Deal(deal(ctx.dictionary, ctx.chance.stream(number)), (first + number) % len(seats))
            for number in range(len(seats) if options.trays == "each" else 1)
        )
        state = StackSpellState(
            options=options,
            table=Table.of(len(seats)),
            tray=opening.tray,
            tray_number=1,
            later=tuple(later),
            turn=first,
            scores=(0,) * len(seats),
        )
        return _ask_to_move(state, first, ctx)

    def play(
        self, state: StackSpellState, seat: int, action: Action, ctx: Context
    ) -> StackSpellState:
        match action, state.pending:
            case PlayWord(word, path), None if state.options.challenges:
                laid = state.tray.trace(word, path, ctx.dictionary)
                return _ask_to_respond(replace(state, pending=laid), ctx)
            case PlayWord(word, path), None:
                haul = state.tray.spell(word, path, ctx.dictionary)
                return self._end_turn(state, "played", ctx, haul)
            case Accept(), _ if seat != state.table.after(state.turn):
                return replace(state, table=state.table.dismiss([seat]))
            case Accept(), laid:
                return self._end_turn(state, "played", ctx, laid)
            case Challenge(), Haul() as laid:
                outcome: TurnOutcome = (
                    "upheld" if laid.word in ctx.dictionary.accepted else "struck"
                )
                return self._end_turn(state, outcome, ctx, laid, challenger=seat)
            case _:
                return self._end_turn(state, "passed", ctx)

    def miss(
        self,
        state: StackSpellState,
        prompts: Sequence[Prompt],
        ctx: Context,
    ) -> StackSpellState:
        return self._end_turn(state, "played" if state.pending else "missed", ctx, state.pending)

    def play_on_without(
        self, state: StackSpellState, seats: Sequence[int], ctx: Context
    ) -> StackSpellState:
        later = tuple(dealt for dealt in state.later if dealt.starter not in seats)
        state = replace(state, later=later)
        if state.turn in seats:
            return self._hand_over(self.drop_word(state), state.table.after(state.turn), ctx)
        if _holding_up(state.table) is None:
            return _ask_to_respond(state, ctx)
        return state

    def drop_word(self, state: StackSpellState) -> StackSpellState:
        if state.pending is None:
            return state
        return replace(state, pending=None, dropped=Dropped(state.turn, state.pending.word))

    def why_closed(self, state: StackSpellState, seat: int, action: Action) -> str:
        if "respond" in action.answers and not state.table.missed[seat]:
            return "word_settled"
        return super().why_closed(state, seat, action)

    def deal(self, options: StackSpellOptions, seats: int, ctx: Context) -> Sequence[Tray]:
        opening = self.start(options, Seating(("",) * seats), ctx)
        return [opening.tray, *(dealt.tray for dealt in opening.later)]

    def describe_deal(self, deal: Sequence[Tray]) -> Iterator[str]:
        for number, tray in enumerate(deal, 1):
            yield f"tray {number}"
            for cell, stack in enumerate(tray.stacks, 1):
                yield f"{cell}: " + " ".join(f"{tile.letter}-{tile.colour}" for tile in stack)
            yield "length: " + " ".join(map(str, tray.bonuses.length))
            yield "letter: " + " ".join(tray.bonuses.letter)
            yield "colour: " + " ".join(tray.bonuses.colour)

    def best_word(self, last_view: Mapping[str, Any], seat: int) -> tuple[str, int] | None:
        own = [turn for turn in last_view["turns"] if turn["seat"] == seat]
        hauls = [turn["haul"] for turn in own if turn["outcome"] in SCORING]
        best = max(hauls, key=lambda haul: haul["points"], default=None)
        return (best["spelling"], best["points"]) if best else None

    def preempts(self, state: StackSpellState, prompt: Prompt) -> Iterable[int]:
        """Settling a laid word ends the others' chance to challenge it."""
        return state.table.playing if prompt.kind == "respond" else ()

    def scores(self, state: StackSpellState) -> tuple[int, ...]:
        return state.scores

    def view(self, state: StackSpellState, seat: int | None) -> StackSpellView:
        return StackSpellView(
            tray=state.tray.cells,
            bonuses=state.tray.bonuses.tops,
            bonuses_left=state.tray.bonuses.heights,
            tray_number=state.tray_number,
            trays=state.tray_number + len(state.later),
            turn=state.turn,
            waiting_on=_holding_up(state.table),
            pending_word=state.pending,
            turns=state.turns,
            dropped=state.dropped,
        )

    def _end_turn(
        self,
        state: StackSpellState,
        outcome: TurnOutcome,
        ctx: Context,
        haul: Haul | None = None,
        challenger: int | None = None,
    ) -> StackSpellState:
        seat = state.turn
        if haul:
            # Only now: a real spelling on a pending word would show that it is in the dictionary.
            haul = replace(haul, spelling=spelling_of(haul.word, ctx.dictionary))
        turn = Turn(state.tray_number, seat, outcome, haul, challenger)
        state = replace(state, pending=None, turns=(*state.turns, turn), idle=(*state.idle, seat))
        state = replace(state, dropped=None)
        if haul and turn.scored:
            scores = with_item(state.scores, seat, state.scores[seat] + haul.points)
            state = replace(state, tray=state.tray.without(haul), scores=scores, idle=())
        return self._hand_over(state, seat if outcome == "upheld" else state.table.after(seat), ctx)

    def _hand_over(self, state: StackSpellState, seat: int, ctx: Context) -> StackSpellState:
        all_idle = set(state.table.playing) <= set(state.idle)
        if not all_idle and state.tray.has_word(ctx.dictionary):
            return _ask_to_move(state, seat, ctx)
        if not state.later:
            return self.finish(state)
        fresh, *later = state.later
        state = replace(
            state, tray=fresh.tray, tray_number=state.tray_number + 1, later=tuple(later), idle=()
        )
        return _ask_to_move(state, fresh.starter, ctx)


def _holding_up(table: Table) -> Prompt | None:
    return next((prompt for prompt in table.prompts if prompt.duty == "turn"), None)


def _ask_to_move(state: StackSpellState, seat: int, ctx: Context) -> StackSpellState:
    table = state.table.cleared().ask([seat], "move", state.options.turn_deadline(ctx.now))
    return replace(state, turn=seat, table=table)


def _ask_to_respond(state: StackSpellState, ctx: Context) -> StackSpellState:
    """The next player must accept or challenge; the other opponents may challenge until then."""
    table = state.table.cleared()
    following = table.after(state.turn)
    others = [seat for seat in table.playing if seat not in (state.turn, following)]
    table = table.ask([following], "respond", state.options.turn_deadline(ctx.now))
    return replace(state, table=table.ask(others, "respond", None, "optional"))
