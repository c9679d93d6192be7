"""A rating's curve, in the whole-number coordinates of an SVG."""

from dataclasses import dataclass
from datetime import UTC, datetime
from math import ceil

from games.rules.rating_curve import Curve

WIDTH, HEIGHT = 1000, 400
STEP = 50


@dataclass(frozen=True)
class Chart:
    points: list[tuple[int, int]]
    levels: tuple[int, int, int]
    """The ratings at the top, the middle and the bottom."""
    first_rating: int
    top_rating: int
    since: datetime
    until: datetime
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def chart_of(curve: Curve) -> Chart:
    """
    >>> chart = chart_of([[0, 1510], [30, 1600], [120, 1550]])
    >>> chart.levels, chart.line
    ((1600, 1550, 1500), '0,360 250,0 1000,200')
    """
    (since, first), (until, last) = curve[0], curve[-1]
    ratings = [rating for _, rating in curve]
    low = min(ratings) // STEP * STEP
    half = STEP * max(1, ceil((max(ratings) - low) / (2 * STEP)))
    across = [(0, last), (WIDTH, last)]  # A single moment is drawn as a level line.
    if until > since:
        across = [(WIDTH * (time - since) // (until - since), rating) for time, rating in curve]
    return Chart(
        points=[(x, HEIGHT - HEIGHT * (rating - low) // (2 * half)) for x, rating in across],
        levels=(low + 2 * half, low + half, low),
        first_rating=first,
        top_rating=max(ratings),
        since=datetime.fromtimestamp(since, UTC),
        until=datetime.fromtimestamp(until, UTC),
    )
