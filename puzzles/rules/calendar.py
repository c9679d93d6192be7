"""Puzzle numbers, and which dates the world has reached."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

FIRST_DAY = date(2026, 12, 1)
ONE_DAY = timedelta(days=1)
YEARS = range(2000, 3000)
"""That an editor or a command may name."""
_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def number_of(day: date) -> int:
    """
    >>> number_of(date(2026, 12, 1)), number_of(date(2027, 1, 1))
    (1, 32)
    """
    return (day - FIRST_DAY).days + 1


def date_of(number: int) -> date:
    """
    >>> date_of(32)
    datetime.date(2027, 1, 1)
    """
    return FIRST_DAY + ONE_DAY * (number - 1)


def monday_of(day: date) -> date:
    return day - ONE_DAY * day.weekday()


def end_of(day: date, zone: tzinfo) -> datetime:
    """In UTC, so that a difference is real time also on a day of 23 or 25 hours."""
    return datetime.combine(day + ONE_DAY, time(), zone).astimezone(UTC)


def newest_date(now: datetime) -> date:
    """The date where the day begins first."""
    return now.astimezone(_FIRST_ZONE).date()


def oldest_date(now: datetime) -> date:
    """The date where the day ends last."""
    return now.astimezone(_LAST_ZONE).date()


def days_from(first_day: date, days: int) -> list[date]:
    return [first_day + ONE_DAY * offset for offset in range(days)]


def last_moment_of(day: date) -> datetime:
    """When the date ends where it ends last: noon UTC on the next day."""
    return end_of(day, _LAST_ZONE)


def begins_on_time(day: date, today: date, now: datetime) -> bool:
    """While the date is still running anywhere. `today` is the player's own date."""
    return min(today, oldest_date(now)) <= day


def ends_on_time(day: date, today: date, now: datetime) -> bool:
    """By the day after, and in any case while a run could still begin on time."""
    return today <= day + ONE_DAY or begins_on_time(day, today, now)
