"""A checked puzzle, ready to store. All that goes in or out can cross to another process."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from puzzles.generators.composed_trays import compose_tray
from puzzles.generators.concerns import concerns_of
from puzzles.generators.threaded_towers import Book, make_threaded_towers
from puzzles.generators.towers import Nearby, make_towers, towers_difficulty
from puzzles.generators.trays import make_tray, tray_difficulty
from puzzles.rules.daily import AnyDaily, Unsound
from puzzles.rules.towers import DailyTowers
from puzzles.rules.tray import DailyTray


class Source(Protocol):
    def open(self) -> Dictionary: ...


@dataclass(frozen=True)
class Draft:
    rules: AnyDaily
    difficulty: int
    concern_count: int


def draft_of(rules: AnyDaily, dictionary: Dictionary, chosen: Sequence[str] = ()) -> Draft:
    """Raises Unsound unless the rules pass their check."""
    rules.check(dictionary, chosen)
    if isinstance(rules, DailyTowers):
        difficulty = towers_difficulty(rules.content.towers, dictionary)
    else:
        difficulty = tray_difficulty(rules.content, dictionary)
    return Draft(rules, difficulty, len(concerns_of(rules, dictionary)))


def draft_puzzle(
    source: Source,
    kind: str,
    day: date,
    nearby: Nearby,
    seed: str,
    book: Book | None = None,
) -> Draft:
    dictionary, chance = source.open(), Chance(seed)
    if kind == DailyTowers.kind:
        threaded = make_threaded_towers(dictionary, chance, day, nearby, book or Book())
        return draft_of(threaded or make_towers(dictionary, chance, day, nearby), dictionary)
    return draft_of(make_tray(dictionary, chance, day), dictionary)


def draft_again(source: Source, rules: AnyDaily, chosen: Sequence[str]) -> Draft | None:
    """The same puzzle, judged by another dictionary. None if it no longer passes."""
    try:
        return draft_of(rules, source.open(), chosen)
    except Unsound:
        return None


def draft_featuring(source: Source, words: Sequence[str], seed: str) -> Draft:
    dictionary = source.open()
    return draft_of(compose_tray(words, dictionary, Chance(seed)), dictionary, words)


def tray_hiding(source: Source, words: Sequence[str], seed: str) -> DailyTray:
    """For a set, whose words need not be in the dictionary. Raises Illegal."""
    return compose_tray(words, source.open(), Chance(seed))
