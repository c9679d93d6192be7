"""A checked puzzle, ready to store. All that goes in or out can cross to another process."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Protocol

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from puzzles.generators.composed_trays import compose_tray
from puzzles.generators.concerns import concerns_of
from puzzles.generators.towers import Nearby, make_towers, towers_difficulty
from puzzles.generators.trays import make_tray, tray_difficulty
from puzzles.rules.daily import AnyDaily, Unsound
from puzzles.rules.towers import DailyTowers

MAX_DRAFTS = 5


class Source(Protocol):
    def open(self) -> Dictionary: ...


@dataclass(frozen=True)
class Draft:
    rules: AnyDaily
    difficulty: int
    concern_count: int


def draft_of(rules: AnyDaily, dictionary: Dictionary) -> Draft:
    """Raises Unsound unless the rules pass their check."""
    rules.check(dictionary)
    if isinstance(rules, DailyTowers):
        difficulty = towers_difficulty(rules.content.towers, dictionary)
    else:
        difficulty = tray_difficulty(rules.content, dictionary)
    concerns = concerns_of(rules, dictionary)
    return Draft(rules, difficulty, sum(concern.serious for concern in concerns))


def draft_puzzle(source: Source, kind: str, day: date, nearby: Nearby, seed: str) -> Draft:
    dictionary, chance = source.open(), Chance(seed)
    if kind == DailyTowers.kind:
        return draft_of(make_towers(dictionary, chance, day, nearby), dictionary)
    return draft_of(make_tray(dictionary, chance), dictionary)


def draft_fallback(source: Source, kind: str, day: date, nearby: Nearby, seed: str) -> Draft:
    """No editor will see it, so it is the one of several that gives the least concern."""
    return _of_least_concern(partial(draft_puzzle, source, kind, day, nearby), seed)


def draft_again(source: Source, rules: AnyDaily) -> Draft | None:
    """The same puzzle, judged by another dictionary. None if it no longer passes."""
    try:
        return draft_of(rules, source.open())
    except Unsound:
        return None


def draft_featuring(source: Source, words: Sequence[str], seed: str) -> Draft:
    """It counts as approved, so it is chosen with the same care as a fallback."""
    dictionary = source.open()

    def draft(seed: str) -> Draft:
        return draft_of(compose_tray(words, dictionary, Chance(seed)), dictionary)

    return _of_least_concern(draft, seed)


def _of_least_concern(draft: Callable[[str], Draft], seed: str) -> Draft:
    drafts = [draft(f"{seed}/0")]
    with suppress(Illegal):  # A later search that finds nothing must not cost an earlier find.
        while drafts[-1].concern_count and len(drafts) < MAX_DRAFTS:
            drafts.append(draft(f"{seed}/{len(drafts)}"))
    return min(drafts, key=lambda one: one.concern_count)
