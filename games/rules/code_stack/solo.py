"""Puzzle Solo: draw a tower, name a word, and go on for as long as you like."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from games.rules.actions import Action
from games.rules.code_stack.actions import DeclareNoWord, GiveUp, GuessWord, NextTower, Stop
from games.rules.code_stack.draws import draw_blind, draw_solvable
from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.options import CodeStackOptions
from games.rules.code_stack.stones import Colour, Tower, box_without
from games.rules.code_stack.towers import Guess, answers_to_show, judge
from games.rules.context import Context
from games.rules.errors import Illegal
from games.rules.mode import Mode, State
from games.rules.options import NO_CLOCK
from games.rules.table import Prompt, Seating, Table

KEPT_REVEALS = 10

SoloOutcome = Literal["solved", "no_word", "gave_up", "out_of_guesses"]


@dataclass(frozen=True)
class SoloOptions(CodeStackOptions):
    stones: Annotated[int, Field(ge=4, le=10)] = 5
    blind_draw: bool = False
    """As printed: the tower may have no word at all."""


@dataclass(frozen=True)
class SoloReveal:
    number: int
    tower: Tower
    outcome: SoloOutcome
    right: bool
    word: str | None
    """The player's word or else the most familiar one. None when no word fits."""
    guesses: int
    seconds: float


@dataclass(frozen=True)
class SoloState(State):
    options: SoloOptions
    number: int
    tower: Tower
    drawn_at: datetime
    guesses: Guesses = field(default_factory=Guesses)
    cracked: int = 0
    streak: int = 0
    best_streak: int = 0
    reveals: tuple[SoloReveal, ...] = ()
    """Only the latest, since a run has no end."""


@dataclass(frozen=True)
class SoloView:
    phase: str
    """The kind of prompt that is open: guess or next. Then over."""
    round: int
    tower: Tower
    box: dict[Colour, int]
    blind_draw: bool
    clock_started: datetime
    last_guess: Guess | None
    guesses_left: int
    cracked: int
    streak: int
    best_streak: int
    reveals: tuple[SoloReveal, ...]


class Solo(Mode[SoloOptions, SoloState, SoloView]):
    key = "solo"
    version = 2
    seat_counts = range(1, 2)
    practice = True
    fixed_options = NO_CLOCK
    actions = (GuessWord, GiveUp, DeclareNoWord, NextTower, Stop)
    options_type = SoloOptions
    state_type = SoloState

    def start(self, options: SoloOptions, seats: Seating, ctx: Context) -> SoloState:
        table = Table.of(1).ask([0], "guess", None)
        return SoloState(options, table, 1, _draw(1, options, ctx), ctx.now)

    def play(self, state: SoloState, seat: int, action: Action, ctx: Context) -> SoloState:
        match action:
            case GuessWord(word):
                return self._guess(state, word, ctx)
            case GiveUp():
                return _reveal(state, "gave_up", ctx)
            case DeclareNoWord() if not state.options.blind_draw:
                raise Illegal("always_a_word")
            case DeclareNoWord():
                return _reveal(state, "no_word", ctx)
            case NextTower():
                return replace(
                    state,
                    table=state.table.ask([seat], "guess", None),
                    number=state.number + 1,
                    tower=_draw(state.number + 1, state.options, ctx),
                    drawn_at=ctx.now,
                    guesses=Guesses(),
                )
            case _:
                return self.finish(state)

    def miss(self, state: SoloState, prompts: Sequence[Prompt], ctx: Context) -> SoloState:
        raise AssertionError("practice has no deadline")

    def play_on_without(self, state: SoloState, seats: Sequence[int], ctx: Context) -> SoloState:
        raise AssertionError("nobody is left to play on")

    def scores(self, state: SoloState) -> tuple[int, ...]:
        return (state.cracked,)

    def view(self, state: SoloState, seat: int | None) -> SoloView:
        prompt = state.table.prompt_for(0)
        guesses = Guesses() if seat is None else state.guesses
        return SoloView(
            phase=prompt.kind if prompt else "over",
            round=state.number,
            tower=state.tower,
            box=box_without(state.tower),
            blind_draw=state.options.blind_draw,
            clock_started=state.drawn_at,
            last_guess=guesses.last,
            guesses_left=guesses.left,
            cracked=state.cracked,
            streak=state.streak,
            best_streak=state.best_streak,
            reveals=state.reveals,
        )

    def add_guess(self, guesses: Guesses, guess: Guess, ctx: Context) -> Guesses:
        return guesses.add(guess, ctx.now)

    def _guess(self, state: SoloState, text: str, ctx: Context) -> SoloState:
        guess = judge(text, state.tower, ctx.dictionary, umlauts=state.options.umlauts)
        state = replace(state, guesses=self.add_guess(state.guesses, guess, ctx))
        if guess.right:
            return _reveal(state, "solved", ctx, guess.spelling)
        return state if state.guesses.left else _reveal(state, "out_of_guesses", ctx)


def _draw(number: int, options: SoloOptions, ctx: Context) -> Tower:
    chance = ctx.chance.stream(number)
    if options.blind_draw:
        return draw_blind(options.stones, chance)
    return draw_solvable(options.stones, ctx.dictionary, chance, umlauts=options.umlauts)


def _reveal(
    state: SoloState, outcome: SoloOutcome, ctx: Context, word: str | None = None
) -> SoloState:
    if word is None:
        # An offensive word cannot be shown, so it does not count against "no word" either.
        fitting = answers_to_show(state.tower, ctx.dictionary, umlauts=state.options.umlauts)
        word = fitting[0].spellings[0] if fitting else None
    right = outcome == "solved" or (outcome == "no_word" and word is None)
    seconds = max((ctx.now - state.drawn_at).total_seconds(), 0.0)
    reveal = SoloReveal(
        state.number, state.tower, outcome, right, word, state.guesses.count, seconds
    )
    streak = state.streak + 1 if right else 0
    return replace(
        state,
        table=state.table.ask([0], "next", None),
        cracked=state.cracked + right,
        streak=streak,
        best_streak=max(state.best_streak, streak),
        reveals=(*state.reveals, reveal)[-KEPT_REVEALS:],
    )
