"""Calls off open matches that nobody has joined."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.kit.failures import guarded, skipped
from games.models import Match, Status
from games.models.failure import Work
from games.models.offer import CallOff
from games.services.seating import call_off, waiting_room

MOST_PER_SWEEP = 200
CORRESPONDENCE = timedelta(days=14)
LIVE = timedelta(hours=6)
LIVE_CHALLENGE = timedelta(minutes=20)
HOST_AWAY = timedelta(minutes=10)


def sweep() -> None:
    expired = _expired().exclude(pk__in=skipped(Work.OFFERS))
    for match_id in expired.values_list("pk", flat=True).distinct()[:MOST_PER_SWEEP]:
        with guarded(Work.OFFERS, "call off match", match_id), waiting_room(match_id) as referee:
            if _expired().filter(pk=match_id).exists():  # It may have started meanwhile.
                call_off(referee, CallOff.Reason.EXPIRED)


def _expired() -> QuerySet[Match]:
    now, live = timezone.now(), Q(options__pace="live")
    return Match.objects.filter(
        Q(created_at__lt=now - CORRESPONDENCE)
        | live & Q(created_at__lt=now - LIVE)
        | live & Q(created_at__lt=now - LIVE_CHALLENGE, challenges__declined=False)
        | Q(listing__attended_until__lt=now - HOST_AWAY),
        status=Status.OPEN,
    )
