"""Moves stored times back after the machine's clock was set back, so that play goes on.

A step forward needs nothing here, because it looks like an outage.
"""

import logging
from dataclasses import fields, is_dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts import limits
from games.kit import work_queue
from games.kit.failures import guarded
from games.matches.clocks.outages import LONGEST_SILENCE
from games.models import Match, Outage, Pulse, Seat, Status
from games.models.failure import Work
from games.models.notice import Notice
from games.rules import codec

logger = logging.getLogger(__name__)

SOON = timedelta(minutes=15)
"""A match whose next deadline is further off than this is left alone, and gains the time."""
_SEAT_TIMES = ("changed_at", "prompted_at", "deadline", "notify_at", "warn_at", "plan_at")


def follow() -> None:
    """A pulse that lies in the future shows the step, and its size to within a few seconds."""
    pulse, now = Pulse.objects.first(), timezone.now()
    if pulse is None or pulse.at <= now + LONGEST_SILENCE:
        return
    step = pulse.at - now
    with transaction.atomic():
        if not Pulse.objects.filter(at=pulse.at).update(at=now):
            return  # Another sweep was quicker.
        logger.warning("The clock was set back by about %d s.", step.total_seconds())
        Outage.objects.filter(ends_at__gt=now).update(**_back(step, "starts_at", "ends_at"))
    limits.forget_counts()
    for queue in work_queue.QUEUES.values():
        queue.follow_clock(step)
    waking = Match.objects.filter(wake_at__range=(now, pulse.at + SOON))
    for match_id in waking.values_list("pk", flat=True):
        with guarded(Work.DEADLINES, "set back the clocks of match", match_id):
            _move_match(match_id, step)


@transaction.atomic
def _move_match(match_id: str, step: timedelta) -> None:
    """Shifts the times of its moves too, so that it still replays to the same state."""
    match = Match.objects.select_for_update().get(pk=match_id)
    last_move_at = match.moves.order_by("number").values_list("at", flat=True).last()
    if match.status != Status.PLAYING or not last_move_at or last_move_at <= timezone.now():
        return  # Its latest move was made by the new clock, and so were its deadlines.
    state = codec.dump(_earlier(match.load_state(), step))
    Match.objects.filter(pk=match_id).update(state=state, **_back(step, "wake_at", "started_at"))
    match.moves.update(**_back(step, "at"))
    Seat.objects.filter(match=match).update(**_back(step, *_SEAT_TIMES))
    Notice.objects.filter(match=match).update(**_back(step, "prompted_at", "deadline"))


def _back(step: timedelta, *names: str) -> dict[str, Any]:
    return {name: F(name) - step for name in names}


def _earlier(value: Any, step: timedelta) -> Any:
    if isinstance(value, datetime):
        return value - step
    if type(value) is tuple:
        return tuple(_earlier(item, step) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        names = (field.name for field in fields(value) if field.init)
        return replace(value, **{name: _earlier(getattr(value, name), step) for name in names})
    return value
