"""Turns what the referee noted on seats into notices: turns, results and dwindling time."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.kit.failures import SKIP_FOR, guarded
from games.matches.seat_facts import warning_time
from games.models import Seat
from games.models.failure import Work
from games.notices import inbox

MAX_PER_SWEEP = 200


def sweep() -> None:
    _for_each_due("notify_at", _tell_news)
    _for_each_due("warn_at", _warn)


def _for_each_due(field: str, handle: Callable[[Seat], None]) -> None:
    now = timezone.now()
    due = Seat.objects.filter(**{f"{field}__lte": now}).order_by(field)
    for seat_id, match_id in due.values_list("pk", "match")[:MAX_PER_SWEEP]:
        skip = partial(due.filter(pk=seat_id).update, **{field: now + SKIP_FOR})
        with guarded(Work.NOTICES, "tell of match", match_id, skip), transaction.atomic():
            if seat := _read_under_lock(due, seat_id, match_id):
                handle(seat)


def _read_under_lock(seats: QuerySet[Seat], seat_id: int, match_id: str) -> Seat | None:
    """A move, a visit or another sweep may have come first."""
    inbox.lock_match(match_id)
    return seats.select_related("match", "user").filter(pk=seat_id).first()


def _tell_news(seat: Seat) -> None:
    Seat.objects.filter(pk=seat.pk).update(notify_at=None)
    if seat.match.ended:
        inbox.tell(seat.user, seat.match, "result")
    elif seat.left == "timed_out":
        inbox.tell(seat.user, seat.match, "out")
    elif seat.awaited:
        inbox.tell(seat.user, seat.match, "turn", seat)
    elif seat.prompted_at:  # A prompt that nobody waits for.
        inbox.tell(seat.user, seat.match, "chance", seat)


def _warn(seat: Seat) -> None:
    """Warn even if the player has seen the turn, since they may have forgotten it."""
    now, warn_at = timezone.now(), warning_time(seat)
    # Not before a pending turn notice, which would replace this warning.
    if warn_at and (warn_at > now or seat.notify_at):
        Seat.objects.filter(pk=seat.pk).update(warn_at=max(warn_at, now))
        return
    Seat.objects.filter(pk=seat.pk).update(warn_at=None)
    if warn_at and seat.deadline and seat.deadline > now:
        prompt = seat.match.load_state().table.prompt_for(seat.number)
        # No warning for a solving clock: the player is looking at it.
        if prompt and prompt.duty == "turn" and not _was_warned(seat, warn_at):
            inbox.tell(seat.user, seat.match, "warning", seat)


def _was_warned(seat: Seat, warn_at: datetime) -> bool:
    """Only a pause longer than the warning's lead, such as a vacation, earns another."""
    of_this_turn = seat.user.notices.filter(match=seat.match, prompted_at=seat.prompted_at)
    return of_this_turn.filter(kind="warning", deadline__gt=warn_at).exists()
