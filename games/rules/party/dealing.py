"""The towers of one game."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from games.rules.chance import Chance
from games.rules.code_stack.building import buildable
from games.rules.code_stack.riddles import Riddle
from games.rules.dictionary import Dictionary, Word
from games.rules.errors import Illegal

LOWEST, TALLEST = 3, 7
MIN_CHOICE = 100


def heights(rounds: int) -> list[int]:
    """
    >>> heights(8), heights(2), heights(1)
    ([3, 4, 4, 5, 5, 6, 6, 7], [3, 7], [3])
    """
    return [LOWEST + round((TALLEST - LOWEST) * n / max(1, rounds - 1)) for n in range(rounds)]


def deal_featured(
    rounds: int, played: Collection[str], dictionary: Dictionary, chance: Chance
) -> tuple[Riddle, ...]:
    dealt: list[Riddle] = []
    for height in heights(rounds):
        words = sorted(
            chance.shuffled(_familiar(dictionary, height)), key=lambda w: w.key in played
        )
        towers = {riddle.tower for riddle in dealt}
        riddles = (Riddle(word.key, word.spellings[0]) for word in words)
        if (riddle := next((one for one in riddles if one.tower not in towers), None)) is None:
            raise Illegal("dictionary_too_small")
        dealt.append(riddle)
    return tuple(dealt)


def deal_own(
    rounds: int, played: Collection[str], words: Sequence[Riddle], chance: Chance
) -> tuple[Riddle, ...]:
    """In the maker's order, and shuffled once all have been played."""
    fresh = [riddle for riddle in words if riddle.key not in played]
    known = chance.shuffled([riddle for riddle in words if riddle.key in played])
    return (*fresh, *known)[:rounds]


@lru_cache(maxsize=2 * (TALLEST - LOWEST + 1))
def _familiar(dictionary: Dictionary, height: int) -> list[Word]:
    """The more frequent half, since a room has all ages and little time."""
    found = map(dictionary.word, buildable(dictionary.featured_bases, height))
    words = [word for word in found if word and not word.needs_umlaut]
    return sorted(words, key=lambda word: -word.frequency)[: max(MIN_CHOICE, len(words) // 2)]
