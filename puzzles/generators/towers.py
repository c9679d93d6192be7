"""How hard towers are, and five unrelated ones for a day without a thread."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import islice
from math import log10, prod
from statistics import fmean

from games.rules.chance import Chance
from games.rules.code_stack.stones import COLOUR_OF, Tower, fits_in
from games.rules.code_stack.towers import answers, pattern
from games.rules.dictionary import Dictionary, Word
from games.rules.errors import Illegal
from games.rules.word_graph import WordGraph
from puzzles.rules.towers import HEIGHTS, Answers, DailyTowers, Towers
from puzzles.rules.week import place_for

REST_DAYS = {3: 21, 4: 60, 5: 120, 6: 120, 7: 120}
"""A tower does not return within so many days, by its height.

German has fewer than a hundred towers of three stones with a featured answer.
"""
SHORTLIST = 21

Nearby = Mapping[Tower, int]
"""For each tower in use, the days to its nearest use, earlier or later."""


@dataclass(frozen=True)
class Candidate:
    tower: Tower
    answer: Word
    """The most frequent featured base form."""
    difficulty: float


def make_towers(dictionary: Dictionary, chance: Chance, day: date, nearby: Nearby) -> DailyTowers:
    chosen = [choose_tower(height, dictionary, chance, day, nearby) for height in HEIGHTS]
    return DailyTowers(
        Towers(tuple(candidate.tower for candidate in chosen)),
        Answers(tuple(candidate.answer.key for candidate in chosen)),
    )


def choose_tower(
    height: int, dictionary: Dictionary, chance: Chance, day: date, nearby: Nearby
) -> Candidate:
    shortlist = _shortlist(height, dictionary, chance, nearby)
    shortlist.sort(key=lambda candidate: candidate.difficulty)
    return shortlist[place_for(day, len(shortlist), chance)]


def towers_difficulty(towers: Sequence[Tower], dictionary: Dictionary) -> int:
    """From 0 to 100, for towers that have an answer."""
    mean = fmean(tower_difficulty(tower, answers(tower, dictionary)) for tower in towers)
    return max(0, min(100, round(25 * mean)))


def tower_difficulty(tower: Tower, words: Sequence[Word]) -> float:
    """Orders of magnitude: the strings to try for each answer, and how rare the answers are."""
    common = [word for word in words if word.common] or words
    strings = prod(map(len, pattern(tower)))
    frequency = log10(sum(10**word.frequency for word in common))
    return log10(strings / len(common)) + (4 - min(frequency, 6)) / 2


def is_rested(tower: Tower, nearby: Nearby) -> bool:
    return tower not in nearby or nearby[tower] > REST_DAYS[len(tower)]


def _shortlist(
    height: int, dictionary: Dictionary, chance: Chance, nearby: Nearby
) -> list[Candidate]:
    """Random towers that were not used lately."""
    towers = chance.shuffled(_towers_of(dictionary.featured_bases, height))
    rested = [tower for tower in towers if is_rested(tower, nearby)]
    if shortlist := list(islice(_candidates(rested, dictionary), SHORTLIST)):
        return shortlist
    # Days filled out of order, or a small house list, can leave none. A repeat beats a blank day.
    towers.sort(key=lambda tower: -nearby.get(tower, 0))
    for candidate in _candidates(towers, dictionary):
        return [candidate]
    raise Illegal("dictionary_too_small")


@lru_cache(maxsize=2 * len(HEIGHTS))
def _towers_of(graph: WordGraph, height: int) -> tuple[Tower, ...]:
    """The towers of the words of this length, in a fixed order."""
    words = graph.matching(["".join(COLOUR_OF)] * height)
    return tuple(dict.fromkeys(tuple(COLOUR_OF[letter] for letter in word) for word in words))


def _candidates(towers: Sequence[Tower], dictionary: Dictionary) -> Iterator[Candidate]:
    for tower in filter(fits_in, towers):
        words = answers(tower, dictionary)
        if not any(word.offensive for word in words):
            answer = max(words, key=lambda word: word.familiarity)
            yield Candidate(tower, answer, tower_difficulty(tower, words))
