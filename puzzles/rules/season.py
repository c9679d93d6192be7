"""A group's season: the calendar month, of which each member's best days count."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from puzzles.rules.calendar import ONE_DAY, oldest_date

BEST_DAYS = 20

Days = Mapping[str, Sequence[int]]
"""For "towers", "tray" and "stars": a number for each day of the month."""


class Tally(NamedTuple):
    points: int
    stars: int
    days: int


def tally_of(days: Days, hidden: Collection[tuple[str, int]] = ()) -> Tally:
    """Without the `hidden` scores, each named by its kind and its day of the month.

    >>> days = {"towers": [25] * 21, "tray": [0] * 20 + [40], "stars": [0] * 19 + [1, 1]}
    >>> tally_of(days), tally_of(days, [("towers", 21)])
    (Tally(points=540, stars=2, days=20), Tally(points=515, stars=1, days=20))
    """
    columns = {name: list(numbers) for name, numbers in days.items()}
    for kind, day in hidden:
        columns[kind][day - 1] = 0
        if kind == "towers":
            columns["stars"][day - 1] = 0
    points = map(int.__add__, columns["towers"], columns["tray"])
    best = sorted(zip(points, columns["stars"], strict=True))[-BEST_DAYS:]
    scores, stars = zip(*best, strict=True)
    return Tally(sum(scores), sum(stars), len(scores) - scores.count(0))


def places_of(tallies: Iterable[Tally]) -> dict[Tally, int]:
    """More stars break a tie. Equals share a place."""
    firsts: dict[tuple[int, int], int] = {}
    ranked = enumerate(sorted(tallies, reverse=True), start=1)
    return {one: firsts.setdefault((one.points, one.stars), place) for place, one in ranked}


def month_after(month: date) -> date:
    return (month.replace(day=1) + 31 * ONE_DAY).replace(day=1)


def oldest_open_month(now: datetime) -> date:
    """A run of the last day is on time until the day after has ended everywhere.

    >>> from datetime import UTC
    >>> [oldest_open_month(datetime(2027, 1, 2, hour, tzinfo=UTC)).month for hour in (11, 12)]
    [12, 1]
    """
    return (oldest_date(now) - ONE_DAY).replace(day=1)
