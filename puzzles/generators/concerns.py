"""What an editor should look at in a puzzle that passes every check."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from games.rules.dictionary import Dictionary, Word
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.grid import STAR
from games.rules.stack_spell.tray import Haul, Tray
from puzzles.rules.daily import AnyDaily
from puzzles.rules.tray import DailyTray

OBSCURE = 3.0
"""On the Zipf scale: under once in a million words."""


@dataclass(frozen=True)
class Concern:
    code: Literal["obscure", "offensive_opening", "offensive_line", "offensive_star"]
    words: tuple[str, ...]

    @property
    def serious(self) -> bool:
        """With the star for any letter, nearly every tray can spell something rude."""
        return self.code != "offensive_star"


@dataclass(frozen=True)
class LineStep:
    """One word of the perfect line."""

    tray: Tray
    """Before the word."""
    haul: Haul
    score: int
    """After it."""
    choices: list[Word]
    """Every word that can be traced here, the most familiar first."""


def steps_of(rules: DailyTray, dictionary: Dictionary) -> Iterator[LineStep]:
    tray, score = rules.content, 0
    for move in rules.solutions.line:
        haul = tray.spell(move.word, move.path, dictionary)
        score += haul.points
        choices = _looked_up(find_words(tray.letters, dictionary.accepted), dictionary)
        yield LineStep(tray, haul, score, familiar_first(choices))
        tray = tray.without(haul)


def familiar_first(words: Iterable[Word]) -> list[Word]:
    return sorted(words, key=lambda word: (not word.common, -word.frequency, word.key))


def concerns_of(rules: AnyDaily, dictionary: Dictionary) -> list[Concern]:
    if isinstance(rules, DailyTray):
        steps = list(steps_of(rules, dictionary))
        at_once = _offensive(steps[0].choices)
        by_tiles = _offensive(word for step in steps for word in _without_star(step, dictionary))
        in_all = _offensive(word for step in steps for word in step.choices)
        concerns = [
            Concern("offensive_opening", at_once),
            Concern("offensive_line", tuple(word for word in by_tiles if word not in at_once)),
            _obscure((move.word for move in rules.solutions.line), dictionary),
            Concern("offensive_star", tuple(word for word in in_all if word not in by_tiles)),
        ]
    else:
        concerns = [_obscure(rules.solutions.words, dictionary)]
    return [concern for concern in concerns if concern.words]


def _looked_up(keys: Iterable[str], dictionary: Dictionary) -> Iterator[Word]:
    return filter(None, map(dictionary.word, keys))


def _without_star(step: LineStep, dictionary: Dictionary) -> Iterator[Word]:
    letters = [None if letter == STAR else letter for letter in step.tray.letters]
    return _looked_up(find_words(letters, dictionary.accepted), dictionary)


def _offensive(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(sorted({word.spellings[0] for word in words if word.offensive}))


def _obscure(keys: Iterable[str], dictionary: Dictionary) -> Concern:
    words = _looked_up(dict.fromkeys(keys), dictionary)
    return Concern("obscure", tuple(w.spellings[0] for w in words if 0 < w.frequency < OBSCURE))
