"""Which of a player's runs counts for a group."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q

from puzzles.models import Attempt, Puzzle


class Run(NamedTuple):
    id: int
    user: int
    puzzle: Puzzle
    is_finished: bool
    score: int
    starred: bool
    tie_break: int
    on_time: bool


def runs_of(players: Q, first_day: date, last_day: date) -> list[Run]:
    """In the order in which they were begun."""
    published = Puzzle.objects.filter(date__range=(first_day, last_day), withdrawn=False)
    puzzles = published.only("date", "kind", "language").in_bulk()
    # A row without a move only holds words that were refused.
    begun = Attempt.objects.filter(players, puzzle__in=list(puzzles), seq__gt=0)
    # The tie-break is set at the finish, and is cheaper to read than the time.
    rows = begun.order_by("started_at", "pk").values_list(
        "pk", "user", "puzzle", "score", "starred", "tie_break", "on_time"
    )
    return [
        Run(key, user, puzzles[puzzle], spent is not None, score, starred, spent or 0, on_time)
        for key, user, puzzle, score, starred, spent, on_time in rows
    ]


def counted(runs: list[Run]) -> list[Run]:
    """Of a player's runs of one day and kind, the one begun first, if it is finished."""
    first = {(run.user, run.puzzle.date, run.puzzle.kind): run for run in reversed(runs)}
    return [run for run in first.values() if run.is_finished]
