"""What an editor should look at in a puzzle that passes every check."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from games.rules.code_stack.towers import answers
from games.rules.dictionary import Dictionary, Word
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.tray import Haul, Tray
from puzzles.rules.daily import AnyDaily
from puzzles.rules.tray import DailyTray


@dataclass(frozen=True)
class Concern:
    code: Literal["obscure", "offensive_fits", "offensive_opening"]
    words: tuple[str, ...]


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
    return sorted(words, key=lambda word: (word.familiarity, word.key), reverse=True)


def concerns_of(rules: AnyDaily, dictionary: Dictionary) -> list[Concern]:
    """Later layers of a tray are no concern: nearly every tray can spell something rude there."""
    if isinstance(rules, DailyTray):
        opening = _looked_up(find_words(rules.content.letters, dictionary.accepted), dictionary)
        offence = Concern("offensive_opening", _offensive(opening))
        solution = [move.word for move in rules.solutions.line]
    else:
        fitting = (word for tower in rules.content.towers for word in answers(tower, dictionary))
        offence, solution = Concern("offensive_fits", _offensive(fitting)), rules.solutions.words
    words = _looked_up(dict.fromkeys(solution), dictionary)
    obscure = Concern("obscure", tuple(word.spellings[0] for word in words if not word.common))
    return [concern for concern in (offence, obscure) if concern.words]


def _looked_up(keys: Iterable[str], dictionary: Dictionary) -> Iterator[Word]:
    return filter(None, map(dictionary.word, keys))


def _offensive(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(sorted({word.spellings[0] for word in words if word.offensive}))
