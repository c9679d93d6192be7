"""Adding up the results of many matches."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Placing:
    """One seat's part in one result."""

    won: bool
    """It finished ahead of every rival."""
    score: float
    """The share of its rivals that it finished ahead of, a tie counting half."""


def placings(ranks: Sequence[int], sides: Sequence[int]) -> list[Placing]:
    """By seat. Seats on the same side are no rivals.

    >>> [(each.won, each.score) for each in placings((1, 2, 2), sides=(0, 1, 2))]
    [(True, 1.0), (False, 0.25), (False, 0.25)]
    """
    found = []
    for rank, side in zip(ranks, sides, strict=True):
        rivals = [theirs for theirs, other in zip(ranks, sides, strict=True) if other != side]
        score = fmean((rank < theirs) + (rank == theirs) / 2 for theirs in rivals)
        found.append(Placing(rank < min(rivals), score))
    return found


def interval(share: float, matches: int) -> tuple[float, float]:
    """Wilson's, at 95%. Ties make it a little wider than it need be.

    >>> [round(end, 3) for end in interval(0.65, 200)]
    [0.582, 0.713]
    """
    weight = _Z**2 / matches
    middle = share + weight / 2
    reach = sqrt(weight * (share * (1 - share) + weight / 4))
    return max(0.0, (middle - reach) / (1 + weight)), min(1.0, (middle + reach) / (1 + weight))
