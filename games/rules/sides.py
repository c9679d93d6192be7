"""Who plays together. Outside a team match, each seat is a side of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

Sides = tuple[tuple[int, ...], ...]
"""The seats of each side."""


@dataclass(frozen=True)
class SideResult:
    seats: tuple[int, ...]
    score: int
    place: int | None
    """Among the sides, from 1. None until the match is finished."""


def side_with(seat: int, sides: Sides) -> tuple[int, ...]:
    return next(side for side in sides if seat in side)


def seat_teams(teams: Sequence[Sequence[T]], sides: Sides) -> list[T]:
    """The players in seat order, each team on its side. A side that runs short takes from another.

    >>> seat_teams(["ab", "cd"], ((0, 2), (1, 3))), seat_teams(["abc", "d"], ((0, 1), (2, 3)))
    (['a', 'c', 'b', 'd'], ['a', 'b', 'd', 'c'])
    """
    waiting = [list(team) for team in teams]
    by_seat = sorted((seat, index) for index, side in enumerate(sides) for seat in side)
    return [(waiting[index] or next(filter(None, waiting))).pop(0) for _, index in by_seat]


def side_score(side: Sequence[int], scores: Sequence[int]) -> int:
    """Every member gets each of the team's points, but a leaver's count stops."""
    return max(scores[seat] for seat in side)


def side_results(
    sides: Sides, scores: Sequence[int], ranks: Sequence[int | None]
) -> list[SideResult]:
    """A side places as its best member does, since a leaver ranks last whatever their team does.

    >>> found = side_results(((0, 2), (1, 3)), (1, 2, 5, 2), (4, 2, 1, 2))
    >>> [(one.score, one.place) for one in found]
    [(5, 1), (2, 2)]
    """
    best = [min(ranks[seat] or 0 for seat in side) for side in sides]
    first = min(best)  # Above 1 after a forfeit by everyone.
    places = [first + sum(other < rank for other in best) if rank else None for rank in best]
    return [
        SideResult(side, side_score(side, scores), place)
        for side, place in zip(sides, places, strict=True)
    ]
