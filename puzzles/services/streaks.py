"""Streaks, from puzzle dates and never from elapsed hours."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone

from accounts.browser import is_time_zone
from accounts.models import User
from games.models.prepared import prepared
from games.services import outages
from puzzles.models import Attempt, Puzzle
from puzzles.rules.calendar import ONE_DAY
from puzzles.rules.streak import current_streak, longest_streak


@dataclass(frozen=True)
class Streaks:
    current: int = 0
    longest: int = 0
    open_day: date | None = None
    """Yesterday, while it can still count: its run was begun in time, or it was flown over."""


def streaks_of(user: User | None, today: date, zone: ZoneInfo | None = None) -> Streaks:
    """Of dates on which the player finished some puzzle on time and scored."""
    if user is None:
        return Streaks()
    runs = _runs_on_time(user)
    played = {day for day, finished, score, _ in runs if finished and score}
    excused = _excused(min(played), zone or timezone.get_default_timezone()) if played else set()
    yesterday = today - ONE_DAY
    is_open = yesterday not in played | excused and any(
        (day == yesterday and not finished)
        or (day == yesterday - ONE_DAY and _lasts_in(where, yesterday))
        for day, finished, _, where in runs
    )
    return Streaks(
        current=current_streak(played, excused | {yesterday} if is_open else excused, today),
        longest=max(longest_streak(played, excused), current_streak(played, excused, today)),
        open_day=yesterday if is_open else None,
    )


def streak(user: User | None, today: date, zone: ZoneInfo | None = None) -> int:
    return streaks_of(user, today, zone).current


def is_on_time(user: User | None, day: date, today: date) -> bool:
    """Whether a run begun now would count.

    Flying west over the date line skips a date. It lasts as long as it does where the player
    played the date before.
    """
    if today <= day:
        return True
    if user is None or today > day + ONE_DAY:
        return False
    before = Attempt.objects.filter(user=user, on_time=True, puzzle__date=day - ONE_DAY)
    return any(_lasts_in(where, day) for where in before.values_list("time_zone", flat=True))


def _lasts_in(zone: str, day: date) -> bool:
    return is_time_zone(zone) and timezone.localdate(timezone=ZoneInfo(zone)) <= day


def _excused(since: date, zone: ZoneInfo) -> set[date]:
    return set(_withdrawn_dates(since)) | outages.lost_days(zone)


@prepared
def _runs_on_time(user: User) -> QuerySet[Attempt, tuple[date, datetime | None, int, str]]:
    runs = Attempt.objects.filter(user=user, on_time=True)
    return runs.values_list("puzzle__date", "finished_at", "score", "time_zone")


@prepared
def _withdrawn_dates(since: date) -> QuerySet[Puzzle, date]:
    return Puzzle.objects.filter(withdrawn=True, date__gte=since).values_list("date", flat=True)
