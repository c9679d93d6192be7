"""The chart of a lead, in the whole-number coordinates of an SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT, MARGIN = 700, 180, 14


@dataclass(frozen=True)
class Point:
    x: int
    y: int
    lead: int


@dataclass(frozen=True)
class Chart:
    points: tuple[Point, ...]
    """The start at 0, then one point for each step."""
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def line(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in self.points)

    @property
    def area(self) -> str:
        return f"{self.line} {self.points[-1].x},{self.points[0].y}"


def chart_of(leads: Sequence[int]) -> Chart:
    """
    >>> chart_of([4, -4]).line
    '14,90 350,14 686,166'
    """
    highest, lowest = max(0, *leads), min(0, *leads)
    across = (WIDTH - 2 * MARGIN) / len(leads)
    down = (HEIGHT - 2 * MARGIN) / max(1, highest - lowest)
    points = (
        Point(MARGIN + round(index * across), MARGIN + round((highest - lead) * down), lead)
        for index, lead in enumerate([0, *leads])
    )
    return Chart(tuple(points))
