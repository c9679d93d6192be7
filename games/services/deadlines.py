"""Applies clocks that have run out, whether or not anyone is watching."""

import logging
from datetime import datetime, timedelta

from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Match
from games.models.prepared import prepared
from games.services.referee import refereeing

logger = logging.getLogger(__name__)

MOST_PER_SWEEP = 500
RETRY_AFTER = timedelta(minutes=1)


def settle(match_id: str) -> None:
    with refereeing(match_id) as referee:
        referee.catch_up()


def sweep(player: User | None = None) -> None:
    """Every overdue match, or only those of one player."""
    now = timezone.now()
    for match_id in _due_of(player, now) if player else _due(now)[:MOST_PER_SWEEP]:
        try:
            settle(match_id)
        except OperationalError:
            raise  # The database's fault, not the match's: the next sweep tries again.
        except Exception:
            logger.exception("Could not apply the deadline of match %s", match_id)
            # Otherwise broken matches would fill every sweep, and the log.
            _due(now).filter(pk=match_id).update(wake_at=now + RETRY_AFTER)


def _due(now: datetime) -> QuerySet[Match, str]:
    return Match.objects.filter(wake_at__lt=now).order_by("wake_at").values_list("pk", flat=True)


@prepared
def _due_of(player: User, now: datetime) -> QuerySet[Match, str]:
    return _due(now).filter(seats__user=player)
