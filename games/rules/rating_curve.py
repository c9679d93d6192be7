"""A rating over time, in so few points that a long career costs no more than a short one."""

MOST_POINTS = 120

Curve = list[list[int]]
"""Pairs of Unix time and rating, the oldest first."""


def extended(curve: Curve, time: int, rating: int, most: int = MOST_POINTS) -> Curve:
    """Once it is full, the point goes that leaves the smallest gap. Both ends and the top stay.

    >>> extended([[0, 1500], [50, 1550], [90, 1600]], 100, 1560, most=3)
    [[0, 1500], [90, 1600], [100, 1560]]
    >>> extended([[0, 1500], [50, 1600], [90, 1550]], 100, 1560, most=3)
    [[0, 1500], [50, 1600], [100, 1560]]
    """
    points = [*curve, [max(time, curve[-1][0]) if curve else time, rating]]
    if len(points) > most:
        top = max(range(len(points)), key=lambda at: points[at][1])
        inner = (at for at in range(1, len(points) - 1) if at != top)
        del points[min(inner, key=lambda at: points[at + 1][0] - points[at - 1][0])]
    return points
