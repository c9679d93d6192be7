"""How hard a tower is to crack. A model of people, not a measurement of them."""

from math import log10

from games.rules.code_stack.stones import Tower
from games.rules.code_stack.towers import answers
from games.rules.dictionary import Dictionary

USUAL_STONES = 5
USUAL_ZIPF = 4.5
UNKNOWN_ZIPF = 3.0
"""The Zipf frequency assumed for an everyday word that has none."""
LONGER_PER_STONE = 1.5
LONGER_PER_ZIPF = 1.5


def difficulty(tower: Tower, dictionary: Dictionary, *, umlauts: bool = True) -> float:
    """A factor on solving time: more for each stone, less for many or familiar answers."""
    words = answers(tower, dictionary, umlauts=umlauts)
    uses = sum(10 ** (word.frequency or UNKNOWN_ZIPF * word.common) for word in words)
    rarity = USUAL_ZIPF - log10(max(uses, 1))
    return float(LONGER_PER_STONE ** (len(tower) - USUAL_STONES) * LONGER_PER_ZIPF**rarity)
