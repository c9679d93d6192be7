"""Who starts the first round, and which rounds count."""

from collections.abc import Iterable
from typing import Literal

from games.rules.chance import Chance
from games.rules.table import Seating

Void = Literal["left", "missed"]
"""Why a round was not played out: it needed a seat that left, or a live deadline was missed."""


def first_player(seats: Seating, chance: Chance) -> int:
    """The name that sorts first, as printed. In a rated match a name must give no edge.

    >>> first_player(Seating(("Zoe", "bob", "Änne")), Chance("seed"))
    2
    """
    if seats.in_order:
        return 0
    if seats.rated:
        return chance.stream("starter").below(len(seats))
    return seats.alphabetical[0]


def rounds_played(voids: Iterable[Void | None]) -> int:
    """A round that a departure cut short is played again.

    >>> rounds_played([None, "left", "missed"])
    2
    """
    return sum(void != "left" for void in voids)
