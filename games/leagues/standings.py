"""A division's table, counted from its results. Plain Python."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

WIN, DRAW, LOSS = 2, 1, 0


@dataclass(frozen=True)
class Result:
    """Each pair has the starter first."""

    points: tuple[int, int]
    scores: tuple[int, int] | None = None
    """None if nothing was played."""

    @classmethod
    def of_scores(cls, first: int, second: int, *, fewest_wins: bool) -> Self:
        lead = second - first if fewest_wins else first - second
        points = (WIN, LOSS) if lead > 0 else (LOSS, WIN) if lead < 0 else (DRAW, DRAW)
        return cls(points, (first, second))

    @classmethod
    def of_forfeit(cls, first_absent: bool, second_absent: bool) -> Self:
        return cls((LOSS if first_absent else WIN, LOSS if second_absent else WIN))

    def mirrored(self) -> "Result":
        return Result(self.points[::-1], self.scores and self.scores[::-1])

    def difference(self, *, fewest_wins: bool) -> int:
        """The starter's. A lead counts only for a winner, so nobody banks one by resigning."""
        first, second = self.scores or (0, 0)
        lead = second - first if fewest_wins else first - second
        return lead if lead * (self.points[0] - self.points[1]) > 0 else 0


@dataclass(frozen=True)
class Standing:
    entrant: int
    played: int
    points: int
    difference: int
    place: int = 0


def standings_of(
    seeded: Sequence[int], results: Mapping[tuple[int, int], Result], *, fewest_wins: bool
) -> list[Standing]:
    """By points, then by points among the tied, then by score difference. Equals share a place."""
    both_ways = {**results, **{pair[::-1]: one.mirrored() for pair, one in results.items()}}

    def against(entrant: int, rivals: Iterable[int]) -> list[Result]:
        return [both_ways[entrant, rival] for rival in rivals if (entrant, rival) in both_ways]

    rows = []
    for entrant in seeded:
        own = against(entrant, seeded)
        difference = sum(one.difference(fewest_wins=fewest_wins) for one in own)
        rows.append(Standing(entrant, len(own), _points(own), difference))

    def mark(row: Standing) -> tuple[int, int, int]:
        tied = [other.entrant for other in rows if other.points == row.points]
        return row.points, _points(against(row.entrant, tied)), row.difference

    marks = sorted(map(mark, rows), reverse=True)
    placed = [replace(row, place=marks.index(mark(row)) + 1) for row in rows]
    return sorted(placed, key=lambda row: row.place)


def _points(results: Iterable[Result]) -> int:
    return sum(result.points[0] for result in results)
