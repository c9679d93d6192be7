"""A rating over time, in so few points that a long career costs no more than a short one."""

MAX_POINTS = 120

Curve = list[list[int]]
"""Pairs of Unix time and rating, the oldest first."""


def extended(curve: Curve, time: int, rating: int, most: int = MAX_POINTS) -> Curve:
    """Add a point. A full curve drops the inner point whose loss leaves the smallest gap.

    >>> extended([[0, 1500], [50, 1600], [90, 1550]], 100, 1560, most=3)
    [[0, 1500], [50, 1600], [100, 1560]]
    """
    points = [*curve, [max(time, curve[-1][0]) if curve else time, rating]]
    if len(points) > most:
        gaps = [after[0] - before[0] for before, after in zip(points, points[2:], strict=False)]
        del points[1 + gaps.index(min(gaps))]
    return points
