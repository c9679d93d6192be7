"""A month of puzzles, with one player's results."""

from calendar import Calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from accounts.models import User
from puzzles.models import Attempt, Kind
from puzzles.play.streaks import is_among, spans_of
from puzzles.rules.calendar import FIRST_DAY, number_of
from puzzles.rules.kinds import KINDS


@dataclass(frozen=True)
class Mark:
    """One run, in brief."""

    kind: str
    score: int
    finished: bool
    on_time: bool
    crowned: bool

    @property
    def title(self) -> str:
        return str(Kind(self.kind).label)

    @property
    def perfect(self) -> int:
        return KINDS[self.kind].perfect


@dataclass(frozen=True)
class Day:
    date: date
    playable: bool
    marks: list[Mark]
    counted: bool
    """It is a day of some streak, in whichever language."""

    @property
    def number(self) -> int:
        return number_of(self.date)


def weeks_of(language: str, month: date, user: User | None, today: date) -> list[list[Day | None]]:
    """Monday first. None stands for a day of another month."""
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    marks = _marks(language, user, weeks[0][0], weeks[-1][-1]) if user else {}
    spans = spans_of(user) if user else []
    return [
        [
            Day(
                day,
                FIRST_DAY <= day <= today or day in marks,
                marks.get(day, []),
                is_among(day, spans),
            )
            if day.month == month.month
            else None
            for day in week
        ]
        for week in weeks
    ]


def _marks(language: str, user: User, first: date, last: date) -> dict[date, list[Mark]]:
    runs = Attempt.objects.filter(
        user=user, seq__gt=0, puzzle__language=language, puzzle__date__range=(first, last)
    )
    rows = runs.order_by("puzzle__kind").values_list(
        "puzzle__date", "puzzle__kind", "score", "finished_at", "on_time", "crowned"
    )
    marks = defaultdict(list)
    for day, kind, score, finished_at, on_time, crowned in rows:
        marks[day].append(Mark(kind, score, finished_at is not None, on_time, crowned))
    return marks
