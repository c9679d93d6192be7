"""How far vacation and outages move the deadline of a seat's turn."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from games.models import Outage, Seat

Span = tuple[datetime, datetime]


def has_had_vacation(seat: Seat) -> bool:
    """Whether the player has been on vacation since the prompt opened. Costs no query."""
    until = seat.user.vacation_until
    return bool(until and seat.prompted_at and until > seat.prompted_at)


def pause_of(seat: Seat, *, live: bool) -> timedelta:
    """Counts a vacation to its planned end, so that the deadline shown is the real one."""
    since = seat.prompted_at
    assert since
    spans = list(Outage.objects.filter(ends_at__gt=since).values_list("starts_at", "ends_at"))
    if has_had_vacation(seat) and not live:
        spans += seat.user.vacations.filter(ends_at__gt=since).values_list("starts_at", "ends_at")
    # A deadline that had passed before a pause began stays passed.
    deadline = seat.deadline - seat.postponed if seat.deadline else since
    return _covered(spans, since, deadline)


def _covered(spans: Iterable[Span], since: datetime, deadline: datetime) -> timedelta:
    total, reached = timedelta(0), since
    for start, end in sorted(spans):
        if start <= deadline + total and end > reached:
            total += end - max(start, reached)
            reached = end
    return total
