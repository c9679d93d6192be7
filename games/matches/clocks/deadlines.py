"""Applies clocks that have run out, whether or not anyone is watching."""

from datetime import datetime
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.kit.failures import SKIP_FOR, guarded
from games.matches.referee import refereeing
from games.models import Match
from games.models.failure import Work

MAX_PER_SWEEP = 500


def settle(match_id: str) -> None:
    with refereeing(match_id) as referee:
        referee.catch_up()


def sweep(player: User | None = None) -> int:
    """Settle every overdue match, or only those of one player. Returns how many were due."""
    now = timezone.now()
    due = _due(now).filter(seats__user=player) if player else _due(now)[:MAX_PER_SWEEP]
    for match_id in due:
        skip = partial(_skip, match_id, now)
        with guarded(Work.DEADLINES, "apply the deadline of match", match_id, skip):
            settle(match_id)
    return len(due)


def _skip(match_id: str, now: datetime) -> None:
    _due(now).filter(pk=match_id).update(wake_at=now + SKIP_FOR)


def _due(now: datetime) -> QuerySet[Match, str]:
    return Match.objects.filter(wake_at__lt=now).order_by("wake_at").values_list("pk", flat=True)
