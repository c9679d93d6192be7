"""A player's vacation, which pauses their correspondence deadlines."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.kit.errors import Forbidden
from games.matches.referee import refereeing
from games.models import Match, Status
from games.rules.errors import Illegal

DAYS_A_YEAR = 21
ONE_DAY = timedelta(days=1)


def days_left(user: User) -> int:
    """In this calendar year. A vacation belongs to the year of its start; a begun day counts."""
    new_year = datetime(timezone.now().year, 1, 1, tzinfo=UTC)
    taken = user.vacations.filter(starts_at__gte=new_year)
    return DAYS_A_YEAR - sum(-((one.starts_at - one.ends_at) // ONE_DAY) for one in taken)


def begin(user: User, days: int) -> None:
    if user.is_guest:
        raise Forbidden("account_needed")
    with transaction.atomic():
        user, now = _locked(user), timezone.now()
        if user.on_vacation:
            raise Illegal("on_vacation")
        left = days_left(user)
        if not 1 <= days <= left:
            raise Illegal("vacation_days", left=left)
        user.vacations.create(starts_at=now, ends_at=now + days * ONE_DAY)
        _set_end(user, now + days * ONE_DAY)
    _move_deadlines(user)


def end(user: User) -> None:
    """Come back early, and keep the days that have not begun."""
    with transaction.atomic():
        user, now = _locked(user), timezone.now()
        if not user.vacations.filter(ends_at__gt=now).update(ends_at=now):
            return
        _set_end(user, now)
    _move_deadlines(user)


def _locked(user: User) -> User:
    return User.objects.select_for_update(no_key=True).get(pk=user.pk)


def _set_end(user: User, until: datetime) -> None:
    user.vacation_until = until
    user.save(update_fields=["vacation_until"])


def _move_deadlines(user: User) -> None:
    """Only so that it shows at once: every path does the same before any timeout."""
    running = Match.objects.filter(status=Status.PLAYING, seats__user=user, seats__active=True)
    for match_id in running.values_list("pk", flat=True):
        with refereeing(match_id) as referee:
            referee.catch_up()
            referee.tell_everyone()
