"""Towers drawn blind from the box."""

from bisect import bisect_right
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from math import perm, prod

from games.rules.chance import Chance
from games.rules.code_stack.building import buildable
from games.rules.code_stack.stones import COLOUR_OF, FULL_BOX, STONES_PER_COLOUR, Tower
from games.rules.code_stack.towers import answers
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.word_graph import WordGraph

MAX_DRAWS = 1000
_STONES = tuple(colour for colour, count in FULL_BOX.items() for _ in range(count))


def draw_blind(stones: int, chance: Chance) -> Tower:
    return tuple(chance.shuffled(_STONES)[:stones])


def draw_solvable(stones: int, dictionary: Dictionary, chance: Chance, *, umlauts: bool) -> Tower:
    """As if drawing blind until a featured word fits.

    Hardly any tall tower has a word, so instead of redrawing this picks among those that do,
    each as likely as it is in a blind draw.
    """
    towers, odds = _towers_of(dictionary.featured_bases, stones)
    for _ in range(MAX_DRAWS if towers else 0):
        tower = towers[bisect_right(odds, chance.below(odds[-1]))]
        if any(word.featured_base for word in answers(tower, dictionary, umlauts=umlauts)):
            return tower
    raise Illegal("dictionary_too_small")


@lru_cache(maxsize=14)  # Seven heights in two languages.
def _towers_of(graph: WordGraph, stones: int) -> tuple[list[Tower], list[int]]:
    """The towers, and a running total of the ways to draw them."""
    towers = sorted({tuple(map(COLOUR_OF.__getitem__, key)) for key in buildable(graph, stones)})
    ways = (prod(perm(STONES_PER_COLOUR, n) for n in Counter(tower).values()) for tower in towers)
    return towers, list(accumulate(ways))
