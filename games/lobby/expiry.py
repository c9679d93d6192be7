"""Calls off open matches that nobody has joined."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.kit.failures import guarded, skipped
from games.lobby.seating import before_start, call_off
from games.models import Match, Status
from games.models.failure import Work
from games.models.offer import CallOff, Challenge, Listing

MAX_PER_SWEEP = 200
CORRESPONDENCE = timedelta(days=14)
LIVE = timedelta(hours=6)
LIVE_CHALLENGE = timedelta(minutes=20)
HOST_AWAY = timedelta(minutes=10)


def sweep() -> None:
    bad = skipped(Work.OFFERS)
    for expired in _expired():
        for match_id in expired.exclude(pk__in=bad).values_list("pk", flat=True)[:MAX_PER_SWEEP]:
            with guarded(Work.OFFERS, "call off match", match_id), before_start(match_id) as room:
                if expired.filter(pk=match_id).exists():  # It may have started meanwhile.
                    call_off(room, CallOff.Reason.EXPIRED)


def _expired() -> list[QuerySet[Match]]:
    """A query for each reason, because joined by OR they would use no index."""
    now, waiting = timezone.now(), Match.objects.filter(status=Status.OPEN)
    live = waiting.filter(live=True)
    unanswered = Challenge.objects.filter(match=OuterRef("pk"), declined=False)
    deserted = Listing.objects.filter(attended_until__lt=now - HOST_AWAY)
    return [
        waiting.filter(created_at__lt=now - CORRESPONDENCE),
        live.filter(created_at__lt=now - LIVE),
        live.filter(Exists(unanswered), created_at__lt=now - LIVE_CHALLENGE),
        waiting.filter(pk__in=deserted.values("match")),
    ]
