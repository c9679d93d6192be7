"""Who meets whom in which round. Plain Python."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil
from typing import TypeVar

MAX_DIVISION = 8
MOVERS = 2
"""How many go up and down between two divisions."""

T = TypeVar("T")


def divisions_of(seeded: Sequence[T]) -> list[list[T]]:
    """As few as possible and as even as possible, the best first.

    >>> [len(division) for division in divisions_of(range(17))]
    [6, 6, 5]
    """
    count, rest = ceil(len(seeded) / MAX_DIVISION), iter(seeded)
    size, larger = divmod(len(seeded), count)
    return [list(islice(rest, size + (number < larger))) for number in range(count)]


def round_robin(players: Sequence[T]) -> Iterator[list[tuple[T, T]]]:
    """Each round's pairs, the starter first. In an odd division everyone has one bye.

    The players stand in a circle, where each starts as often as not. Of an even number the last
    stands outside it, meets whoever would have the bye, and starts every other time.

    >>> ["/".join(a + b for a, b in pairs) for pairs in round_robin("ABCD")]
    ['BC/AD', 'CA/DB', 'AB/CD']
    """
    size = len(players) - 1 + len(players) % 2
    for turn in range(size):
        pairs = []
        for step in range(1, size // 2 + 1):
            ahead, behind = players[(turn + step) % size], players[(turn - step) % size]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        if size < len(players):
            inside, outside = players[turn], players[-1]
            pairs.append((outside, inside) if turn % 2 else (inside, outside))
        yield pairs


def movers(tables: Sequence[Sequence[T]]) -> tuple[list[T], list[T]]:
    """Who goes up and who goes down, from each division's final order."""
    up = [one for table in tables[1:] for one in table[:MOVERS]]
    down = [one for table in tables[:-1] for one in table[-MOVERS:] if one not in up]
    return up, down


def after_promotion(tables: Sequence[Sequence[T]]) -> list[T]:
    """The next season's seeding.

    >>> "".join(after_promotion(["ABCDE", "vwxy"]))
    'ABCvwDExy'
    """
    up, down = movers(tables)
    places = {
        one: (number - (one in up) + (one in down), number, place)
        for number, table in enumerate(tables)
        for place, one in enumerate(table)
    }
    return sorted(places, key=places.__getitem__)
