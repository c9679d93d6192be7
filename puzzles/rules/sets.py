"""Towers or a tray made of someone's own words, which need not be in the dictionary."""

from dataclasses import dataclass, replace
from datetime import datetime

from games.rules.actions import Action
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.code_stack.riddles import Riddle
from games.rules.code_stack.stones import COLOUR_OF
from games.rules.code_stack.towers import Guess
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.actions import PlayWord
from games.rules.stack_spell.finder import any_word
from games.rules.table import Prompt
from games.rules.word_graph import WordGraph
from puzzles.rules.towers import (
    Answers,
    DailyTowers,
    DoneTower,
    Hint,
    Towers,
    TowersState,
    TowersView,
)
from puzzles.rules.tray import DailyTray, TrayState, TrayView

MAX_WORDS = 30
MAX_TRAY_WORDS = 6
SHORTEST, LONGEST = 2, 12


Entry = Riddle
"""One word of a set, with its clue."""


@dataclass(frozen=True)
class SetTowersView(TowersView):
    clue: str = ""
    revealed: tuple[Entry, ...] = ()
    """The maker's entry for each tower that is done."""


@dataclass(frozen=True)
class SetTowers(DailyTowers):
    entries: tuple[Entry, ...]
    exact: bool
    """Only the maker's word counts."""
    revision: int = 0

    actions = (GuessWord, Hint, GiveUp)  # type: ignore[assignment]

    @classmethod
    def of(cls, entries: tuple[Entry, ...], *, exact: bool, revision: int = 0) -> "SetTowers":
        towers = Towers(tuple(entry.tower for entry in entries))  # type: ignore[misc]
        return cls(towers, Answers(tuple(entry.key for entry in entries)), entries, exact, revision)

    @property
    def perfect(self) -> int:  # type: ignore[override]
        return sum(len(entry.key) for entry in self.entries)

    def play(
        self, state: TowersState, action: Action, dictionary: Dictionary, now: datetime
    ) -> TowersState:
        entry = self.entries[len(state.done)]
        match action:
            case GuessWord(word):
                guess = entry.judge(word, dictionary, exact=self.exact)
                return _after_guess(state, entry, guess, now)
            case Hint() if _hints_left(entry, state.hints):
                guesses = replace(state.guesses, last=None)
                return replace(state, hints=state.hints + 1, guesses=guesses)
            case Hint():
                raise Illegal("hint_limit")
            case _:
                return _settled(state, entry, None)

    def view(self, state: TowersState) -> SetTowersView:
        done = len(state.done)
        view = SetTowersView(**vars(super().view(state)))
        view = replace(view, intended=self.solutions.words[:done], revealed=self.entries[:done])
        if view.tower is None:
            return view
        entry = self.entries[done]
        hint, hints_left = _hinted(entry, state.hints), _hints_left(entry, state.hints)
        return replace(view, clue=entry.clue, hint=hint, hints_left=hints_left)

    def prompt(self, state: TowersState) -> Prompt | None:
        return _of_revision(super().prompt(state), self.revision)


def _coloured(entry: Entry) -> list[int]:
    return [place for place, letter in enumerate(entry.key) if letter in COLOUR_OF]


def _hinted(entry: Entry, hints: int) -> str:
    """No hint is spent on a plain letter, which shows anyway.

    >>> _hinted(Entry("JACKET", "jacket"), 1)
    'JA'
    """
    return entry.key[: _coloured(entry)[hints]] if hints else ""


def _hints_left(entry: Entry, hints: int) -> int:
    return max(0, len(_coloured(entry)) - 1 - hints)


def _after_guess(state: TowersState, entry: Entry, guess: Guess, now: datetime) -> TowersState:
    guesses = state.guesses.add(guess, now)
    if guess.reason == "also_fits":
        guesses = replace(guesses, count=state.guesses.count, tried=state.guesses.tried)
    state = replace(state, guesses=guesses)
    if guess.right:
        return _settled(state, entry, guess.spelling)
    return state if guesses.left else _settled(state, entry, None)


def _settled(state: TowersState, entry: Entry, word: str | None) -> TowersState:
    points = len(entry.key) - state.hints if word else 0
    is_spent = not (word or state.guesses.left)
    done = DoneTower(entry.tower, word, state.hints, points, is_spent, state.guesses.count)
    return TowersState(done=(*state.done, done))


def _of_revision(prompt: Prompt | None, revision: int) -> Prompt | None:
    """A page that was opened before the words changed must not answer for the new ones."""
    return replace(prompt, id=f"{prompt.id}-r{revision}") if prompt and revision else prompt


@dataclass(frozen=True)
class HiddenWord:
    length: int
    clue: str
    found: bool
    spelling: str | None
    """None until it is found or the run is over."""


@dataclass(frozen=True)
class SetTrayView(TrayView):
    words: tuple[HiddenWord, ...]


@dataclass(frozen=True)
class SetTray(DailyTray):
    entries: tuple[Entry, ...]
    revision: int = 0

    def play(
        self, state: TrayState, action: Action, dictionary: Dictionary, now: datetime
    ) -> TrayState:
        if not isinstance(action, PlayWord):
            return replace(state, over=True)
        tray, own = self.remaining(state), {entry.key: entry.spelling for entry in self.entries}
        haul = tray.trace(action.word, action.path, dictionary)
        if haul.word in own:
            haul = replace(haul, spelling=own[haul.word])
        else:
            haul = tray.spell(action.word, action.path, dictionary)
        tray = tray.without(haul)
        goes_on = tray.has_word(dictionary) or any_word(tray.letters, WordGraph.of(sorted(own)))
        return TrayState((*state.hauls, haul), over=not goes_on)

    def view(self, state: TrayState) -> SetTrayView:
        played = {haul.word for haul in state.hauls}
        words = tuple(
            HiddenWord(
                len(entry.key),
                entry.clue,
                found=entry.key in played,
                spelling=entry.spelling if state.over or entry.key in played else None,
            )
            for entry in self.entries
        )
        return SetTrayView(**vars(super().view(state)), words=words)

    def prompt(self, state: TrayState) -> Prompt | None:
        return _of_revision(super().prompt(state), self.revision)
