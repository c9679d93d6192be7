"""Turns what the referee noted on seats into notices: turns, results and dwindling time."""

from datetime import datetime

from django.db import transaction
from django.db.models import DateTimeField, DurationField, Exists, F, OuterRef, QuerySet, Value
from django.db.models import ExpressionWrapper as Typed
from django.utils import timezone

from games.models import Seat
from games.models.notice import Kind, Notice
from games.services import notices

MOST_PER_SWEEP = 200
WARNING_SHARE = 5
"""The warning comes when one such part of a turn's time is left."""


def sweep() -> None:
    with_news = Seat.objects.filter(notify_at__isnull=False).order_by("notify_at")
    for seat_id, match_id in with_news.values_list("pk", "match")[:MOST_PER_SWEEP]:
        with transaction.atomic():
            if seat := _read_under_lock(with_news, seat_id, match_id):
                _tell_news(seat)

    short_of_time = _short_of_time(timezone.now())
    for seat_id, match_id in short_of_time.values_list("pk", "match")[:MOST_PER_SWEEP]:
        with transaction.atomic():
            if seat := _read_under_lock(short_of_time, seat_id, match_id):
                _warn(seat)


def _read_under_lock(seats: QuerySet[Seat], seat_id: int, match_id: str) -> Seat | None:
    """A move, a visit or another sweep may have come first."""
    notices.lock_match(match_id)
    return seats.select_related("match", "user").filter(pk=seat_id).first()


def _tell_news(seat: Seat) -> None:
    Seat.objects.filter(pk=seat.pk).update(notify_at=None)
    if seat.match.ended:
        notices.tell(seat.user, seat.match, Kind.RESULT)
    elif seat.awaited:
        notices.tell(seat.user, seat.match, Kind.TURN, seat)


def _warn(seat: Seat) -> None:
    """Also of a turn that was seen: that is the one that gets forgotten."""
    prompt = seat.match.load_state().table.prompt_for(seat.number)
    if prompt and prompt.duty == "turn":  # A solving clock runs before the player's eyes.
        notices.tell(seat.user, seat.match, Kind.WARNING, seat)


def _short_of_time(now: datetime) -> QuerySet[Seat]:
    # Multiplied, and in this order, because SQLite can neither divide nor subtract durations.
    allowed = Typed(F("deadline") - F("postponed"), DateTimeField()) - F("prompted_at")
    left = Typed(F("deadline") - Value(now), DurationField())
    moved = Typed(Typed(OuterRef("deadline"), DateTimeField()) - F("deadline"), DurationField())
    # A short outage does not repeat a warning; a vacation does.
    warned = Notice.objects.alias(moved=Typed(moved * WARNING_SHARE, DurationField())).filter(
        match=OuterRef("match"),
        user=OuterRef("user"),
        kind=Kind.WARNING,
        prompted_at=OuterRef("prompted_at"),
        moved__lt=OuterRef("allowed"),
    )
    return (
        Seat.objects.filter(match__wake_at__isnull=False)  # By its index, past ended matches.
        .filter(match__options__pace="correspondence", awaited=True, deadline__gt=now)
        .filter(user__bot_level="", user__is_active=True, notify_at=None)
        .alias(allowed=Typed(allowed, DurationField()))
        .filter(~Exists(warned), allowed__gte=Typed(left * WARNING_SHARE, DurationField()))
        .order_by("deadline")
    )
