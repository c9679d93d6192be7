"""Puzzle numbers, and which dates the world has reached."""

from datetime import date, datetime, timedelta, timezone

FIRST_DAY = date(2026, 12, 1)
ONE_DAY = timedelta(days=1)
_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def number_of(day: date) -> int:
    """
    >>> number_of(date(2026, 12, 1)), number_of(date(2027, 1, 1))
    (1, 32)
    """
    return (day - FIRST_DAY).days + 1


def newest_date(now: datetime) -> date:
    """The date where the day begins first."""
    return now.astimezone(_FIRST_ZONE).date()


def oldest_date(now: datetime) -> date:
    """The date where the day ends last."""
    return now.astimezone(_LAST_ZONE).date()


def days_from(first_day: date, days: int) -> list[date]:
    return [first_day + ONE_DAY * offset for offset in range(days)]
