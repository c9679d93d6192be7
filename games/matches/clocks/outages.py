"""The deadline sweep stores the time as a pulse, and a gap in it is an outage."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Match, Outage, Pulse

PULSE_EVERY = timedelta(seconds=5)
LONGEST_SILENCE = timedelta(seconds=30)
SHORTEST_DAY = timedelta(hours=23)
ONE_DAY = timedelta(days=1)
_THE_PULSE = 1


def record_gap(now: datetime) -> None:
    """Record the outage that has just ended, if one has. Call it before applying any timeout."""
    silent = Pulse.objects.filter(at__lt=now - LONGEST_SILENCE)
    if not silent.exists():
        return
    with transaction.atomic():
        if pulse := silent.select_for_update().first():
            Outage.objects.create(starts_at=pulse.at, ends_at=now)
            Pulse.objects.update(at=now)


def keep_pulse() -> None:
    now = timezone.now()
    pulse, _ = Pulse.objects.get_or_create(pk=_THE_PULSE, defaults={"at": now})
    if now - pulse.at < PULSE_EVERY:
        return
    record_gap(now)
    Pulse.objects.update(at=now)
    # Here and not in record_gap(), whose callers hold the lock of a match.
    if news := list(Outage.objects.filter(spread=False).values_list("pk", flat=True)):
        Match.objects.filter(wake_at__gt=now).update(wake_at=now)
        Outage.objects.filter(pk__in=news).update(spread=True)


def lost_days(zone: ZoneInfo) -> set[date]:
    """The dates, in that zone, on which the site was down from midnight to midnight."""
    lost = set()
    for outage in Outage.objects.filter(ends_at__gte=F("starts_at") + SHORTEST_DAY):
        day = outage.starts_at.astimezone(zone).date()
        while _midnight(day + ONE_DAY, zone) <= outage.ends_at:
            if _midnight(day, zone) >= outage.starts_at:
                lost.add(day)
            day += ONE_DAY
    return lost


def _midnight(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)
