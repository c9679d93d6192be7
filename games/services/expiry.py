"""Calls off open matches that nobody has joined."""

import logging
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Match, Status
from games.services.seating import waiting_room

logger = logging.getLogger(__name__)

MOST_PER_SWEEP = 200
CORRESPONDENCE = timedelta(days=14)
LIVE = timedelta(hours=6)
LIVE_CHALLENGE = timedelta(minutes=20)
HOST_AWAY = timedelta(minutes=10)


def sweep() -> None:
    for match_id in _expired().values_list("pk", flat=True).distinct()[:MOST_PER_SWEEP]:
        try:
            with waiting_room(match_id) as referee:
                if _expired().filter(pk=match_id).exists():  # It may have started meanwhile.
                    referee.call_off()
        except Exception:
            logger.exception("Could not call off match %s", match_id)


def _expired() -> QuerySet[Match]:
    now, live = timezone.now(), Q(options__pace="live")
    return Match.objects.filter(
        Q(created_at__lt=now - CORRESPONDENCE)
        | live & Q(created_at__lt=now - LIVE)
        | live & Q(created_at__lt=now - LIVE_CHALLENGE, challenges__declined=False)
        | Q(listing__attended_until__lt=now - HOST_AWAY),
        status=Status.OPEN,
    )
