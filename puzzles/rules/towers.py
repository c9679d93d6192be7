"""Daily Towers: five towers of three to seven stones, cracked in order."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Annotated

from games.rules.actions import Action
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.stones import Tower, fits_in
from games.rules.code_stack.towers import Guess, answers, judge
from games.rules.codec import OMIT_EMPTY
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.table import Prompt
from puzzles.rules import thread
from puzzles.rules.daily import Daily, Unsound, may_be_chosen
from puzzles.rules.thread import NameThread, ShowThread, ThreadName, ThreadState, ThreadView

HEIGHTS = (3, 4, 5, 6, 7)
Stones = tuple[str, ...]
"""Colours, top first. In a set, J, Q, X and Y stand among them as themselves."""


@dataclass(frozen=True)
class Hint(Action):
    type = "hint"
    answers = ("guess",)


@dataclass(frozen=True)
class Towers:
    towers: tuple[Tower, ...]


@dataclass(frozen=True)
class Answers:
    words: tuple[str, ...]
    """For each tower, the answer that its hints spell, folded."""
    thread: Annotated[ThreadName | None, OMIT_EMPTY] = None


@dataclass(frozen=True)
class DoneTower:
    tower: Stones
    word: str | None
    """The spelling of what the player found. None if they gave up or ran out of guesses."""
    hints: int
    points: int
    out_of_guesses: bool = False
    tries: Annotated[int, OMIT_EMPTY] = 0
    """0 if not known, as for runs stored before tries were counted."""


@dataclass(frozen=True)
class RefusedWord:
    """A guess that had the right colours and is not in the dictionary."""

    word: str
    number: int
    hints: int
    """Hints taken by then, which fix the word's worth should an appeal uphold it."""


@dataclass(frozen=True)
class TowersState:
    done: tuple[DoneTower, ...] = ()
    hints: int = 0
    guesses: Guesses = field(default_factory=Guesses)
    refused: tuple[RefusedWord, ...] = ()
    thread: Annotated[ThreadState | None, OMIT_EMPTY] = None


@dataclass(frozen=True)
class TowersView:
    tower: Stones | None
    """The one to crack now. None once the run is over."""
    number: int
    hint: str
    hints_left: int
    last_guess: Guess | None
    """The wrong guess just made at this tower."""
    guesses_left: int
    heights: tuple[int, ...]
    done: tuple[DoneTower, ...]
    intended: tuple[str, ...] = ()
    """On a day with a thread, the word meant by each tower that is done."""
    thread: ThreadView | None = None
    """Only once the run is over."""


class DailyTowers(Daily[Towers, Answers, TowersState, TowersView]):
    kind = "towers"
    perfect = sum(HEIGHTS)
    actions = (GuessWord, Hint, GiveUp, NameThread, ShowThread)
    content_type = Towers
    solutions_type = Answers
    state_type = TowersState

    def start(self) -> TowersState:
        return TowersState()

    def play(
        self, state: TowersState, action: Action, dictionary: Dictionary, now: datetime
    ) -> TowersState:
        tower = self.content.towers[len(state.done)]
        match action:
            case GuessWord(word):
                return _after_guess(state, tower, judge(word, tower, dictionary), now)
            case Hint() if _hints_left(state, tower):
                guesses = replace(state.guesses, last=None)
                return replace(state, hints=state.hints + 1, guesses=guesses)
            case Hint():
                raise Illegal("hint_limit")
            case GiveUp():
                return _settled(state, tower, None)
            case _:
                raise Illegal("not_now")

    def thread_view(self, state: TowersState) -> ThreadView | None:
        name = self.solutions.thread
        is_due = name and self._current(state) is None
        return thread.view_of(name, state.thread or ThreadState()) if name and is_due else None

    def view(self, state: TowersState) -> TowersView:
        tower = self._current(state)
        return TowersView(
            tower=tower,
            number=len(state.done) + bool(tower),
            hint=self.solutions.words[len(state.done)][: state.hints] if tower else "",
            hints_left=_hints_left(state, tower) if tower else 0,
            last_guess=state.guesses.last,
            guesses_left=state.guesses.left if tower else 0,
            heights=tuple(map(len, self.content.towers)),
            done=state.done,
            intended=self.solutions.words[: len(state.done)] if self.solutions.thread else (),
            thread=self.thread_view(state),
        )

    def prompt(self, state: TowersState) -> Prompt | None:
        if self._current(state) is None:
            return None
        # A hint opens a new prompt, so that a double click costs one point and not two.
        return Prompt(f"{len(state.done) + 1}-{state.hints}", 0, "guess", None)

    def score(self, state: TowersState) -> int:
        return sum(done.points for done in state.done)

    def hints_taken(self, state: TowersState) -> int:
        return state.hints + sum(done.hints for done in state.done)

    def refused_words(self, state: TowersState) -> list[str]:
        return [refused.word for refused in state.refused]

    def tie_break(self, state: TowersState, elapsed: timedelta) -> int:
        return elapsed // timedelta(milliseconds=1)

    def perfect_run(self) -> list[GuessWord]:
        return [GuessWord(word) for word in self.solutions.words]

    def unfit_words(self, dictionary: Dictionary, chosen: Container[str]) -> list[str]:
        others = (key for key in self.solutions.words if key not in dictionary.featured_bases)
        return [key for key in others if not (key in chosen and may_be_chosen(key, dictionary))]

    def require_fair(self, dictionary: Dictionary, chosen: Container[str]) -> None:
        if tuple(map(len, self.content.towers)) != HEIGHTS:
            raise Unsound(f"The towers must have {HEIGHTS} stones.")
        pairs = zip(self.content.towers, self.solutions.words, strict=False)
        for number, (tower, key) in enumerate(pairs, start=1):
            if not fits_in(tower):
                raise Unsound(f"Tower {number} cannot be built from the box.")
            # On an editor's own tower it is only a concern.
            if key not in chosen and any(word.offensive for word in answers(tower, dictionary)):
                raise Unsound(f"An offensive word fits tower {number}.")

    def _current(self, state: TowersState) -> Tower | None:
        return next(iter(self.content.towers[len(state.done) :]), None)


def _hints_left(state: TowersState, tower: Tower) -> int:
    """The last letter is never given away."""
    return len(tower) - 1 - state.hints


def _after_guess(state: TowersState, tower: Tower, guess: Guess, now: datetime) -> TowersState:
    state = replace(state, guesses=state.guesses.add(guess, now))
    if guess.right:
        return _settled(state, tower, guess.spelling)
    if guess.reason == "not_a_word" and all(old.word != guess.word for old in state.refused):
        refused = RefusedWord(guess.word, len(state.done) + 1, state.hints)
        state = replace(state, refused=(*state.refused, refused))
    return state if state.guesses.left else _settled(state, tower, None)


def _settled(state: TowersState, tower: Tower, word: str | None) -> TowersState:
    points = len(tower) - state.hints if word else 0
    done = DoneTower(
        tower,
        word,
        state.hints,
        points,
        not (word or state.guesses.left),
        state.guesses.count,
    )
    return TowersState(done=(*state.done, done), refused=state.refused, thread=state.thread)
