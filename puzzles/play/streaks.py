"""Streaks, from puzzle dates and never from elapsed hours."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.matches.clocks import outages
from games.models.prepared import prepared
from puzzles.models import Attempt, Kind, Puzzle, StreakSpan
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY, begins_on_time, ends_on_time
from puzzles.rules.streak import Span, streak_lengths


@dataclass(frozen=True)
class Streaks:
    current: int = 0
    longest: int = 0
    open_day: date | None = None
    """An earlier date that is still to be played or finished, and can still be on time."""
    at_stake: bool = False
    """The streak breaks unless the player scores on that date."""


def count_run(run: Attempt) -> None:
    """From its first point on, so that a run left unfinished has earned its day."""
    if run.on_time and run.score:
        add_span(run.user_id, (run.puzzle.date, run.puzzle.date))


def add_span(user_id: int, span: Span) -> None:
    first, last = span
    own = StreakSpan.objects.filter(user=user_id)
    touching = list(own.filter(first_day__lte=last + ONE_DAY, last_day__gte=first - ONE_DAY))
    if any(one.first_day <= first and last <= one.last_day for one in touching):
        return
    own.filter(pk__in=[one.pk for one in touching]).delete()
    own.create(
        user_id=user_id,
        first_day=min([first, *(one.first_day for one in touching)]),
        last_day=max([last, *(one.last_day for one in touching)]),
    )


@prepared
def spans_of(user: User) -> QuerySet[StreakSpan, Span]:
    return StreakSpan.objects.filter(user=user).values_list("first_day", "last_day")


def is_among(day: date, spans: list[Span]) -> bool:
    return any(first <= day <= last for first, last in spans)


def streaks_of(user: User | None, today: date, zone: ZoneInfo | None = None) -> Streaks:
    """Of dates on which the player scored in some puzzle on time."""
    spans = spans_of(user) if user else []
    excused = _excused(min(spans)[0], zone or timezone.get_default_timezone()) if spans else set()
    open_days = [day for day in _open_days(user, today, spans) if day not in excused]
    current, longest = streak_lengths(spans, excused | set(open_days), today)
    if not open_days:
        return Streaks(current, longest)
    at_stake = streak_lengths(spans, excused | set(open_days[1:]), today)[0] < current
    return Streaks(current, longest, open_days[0], at_stake)


def streak(user: User | None, today: date, zone: ZoneInfo | None = None) -> int:
    return streaks_of(user, today, zone).current


def _open_days(user: User | None, today: date, spans: list[Span]) -> list[date]:
    """Oldest first. Just east of the date line, the day before yesterday can be one too."""
    now, days = timezone.now(), []
    earliest = today - 2 * ONE_DAY
    runs = _runs_between(user, earliest, today) if user else []
    for day in (earliest, earliest + ONE_DAY):
        ends = [finished_at for run_day, finished_at in runs if run_day == day]
        untried = len(ends) < len(Kind) and not is_among(day, spans) and day >= FIRST_DAY
        may_begin = untried and begins_on_time(day, today, now)
        if may_begin or (None in ends and ends_on_time(day, today, now)):
            days.append(day)
    return days


def _excused(since: date, zone: ZoneInfo) -> set[date]:
    return set(_withdrawn_dates(since)) | outages.lost_days(zone)


@prepared
def _runs_between(
    user: User, first: date, last: date
) -> QuerySet[Attempt, tuple[date, datetime | None]]:
    puzzles = Puzzle.objects.filter(date__gte=first, date__lt=last, withdrawn=False)
    runs = Attempt.objects.filter(puzzle__in=puzzles, user=user, on_time=True, seq__gt=0)
    return runs.values_list("puzzle__date", "finished_at")


@prepared
def _withdrawn_dates(since: date) -> QuerySet[Puzzle, date]:
    return Puzzle.objects.filter(withdrawn=True, date__gte=since).values_list("date", flat=True)
