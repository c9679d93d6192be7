"""Keeps a seat's row in step with what the seat sees, for the lists and sweeps that read it."""

from datetime import datetime, timedelta
from typing import Any

from games.models import Match, Seat
from games.rules.mode import Sight

SEAT_FACTS = (
    *("seq", "changed_at", "active", "left", "score", "rank"),
    *("awaited", "prompted_at", "deadline", "postponed", "notify_at", "warn_at"),
    *("think_at", "think_attempts", "plan", "plan_at"),
)
LOST_AFTER = timedelta(seconds=5)
"""If no worker has claimed a bot's turn by then, the sweep takes its task for lost."""
WARNING_DIVISOR = 5
"""The warning comes when a fifth of a turn's time is left."""


def update_seat(
    seat: Seat, match: Match, before: Sight[Any] | None, sight: Sight[Any], now: datetime
) -> None:
    prompt, result = sight.prompt, sight.result
    seat.left = next((gone.reason for gone in sight.departures if seat.number in gone.seats), "")
    seat.active = result is None and not seat.left
    seat.awaited = prompt is not None and prompt.duty != "optional" and not match.rules.practice
    is_postponed = prompt is not None and prompt.deadline != seat.deadline
    seat.deadline = prompt.deadline if prompt else None
    seat.score = sight.scores[seat.number]
    seat.rank = result.ranks[seat.number] if result and result.ranks else None

    is_new_prompt = _prompt_id(sight) != _prompt_id(before)
    if is_new_prompt:
        seat.prompted_at, seat.postponed = now if prompt else None, timedelta(0)
        seat.plan = seat.plan_at = seat.think_at = seat.warn_at = None
        seat.think_attempts = 0
    if seat.user.is_bot:
        _wake_bot(seat, before, sight, now)
    elif _is_correspondence(match):
        if result or (is_new_prompt and prompt) or _has_just_timed_out(seat, before):
            seat.notify_at = now
        if prompt and prompt.duty == "turn" and (is_new_prompt or is_postponed):
            # For a postponed turn, the sweep works the time out once `postponed` is stored.
            seat.warn_at = warning_time(seat) if is_new_prompt else now
    elif _was_missed_live(seat, before, sight) and not match.rules.practice:
        seat.notify_at = now
    elif _is_away(seat, sight):
        seat.awaited = True
        if not _is_away(seat, before):
            seat.prompted_at = seat.notify_at = now
    elif _is_away(seat, before):
        seat.notify_at = None


def _wake_bot(seat: Seat, before: Sight[Any] | None, sight: Sight[Any], now: datetime) -> None:
    prompt = sight.prompt
    if before and prompt and prompt.duty == "turn" and sight.departures != before.departures:
        seat.plan = seat.plan_at = None  # It may have been waiting for the one who left.
    seat.think_at = (seat.think_at or now) if prompt and not seat.plan else None


def warning_time(seat: Seat) -> datetime | None:
    if not (seat.awaited and seat.deadline and seat.prompted_at):
        return None
    return seat.deadline - (seat.deadline - seat.postponed - seat.prompted_at) / WARNING_DIVISOR


def _has_just_timed_out(seat: Seat, before: Sight[Any] | None) -> bool:
    departures = before.departures if before else ()
    return seat.left == "timed_out" and not any(seat.number in gone.seats for gone in departures)


def _was_missed_live(seat: Seat, before: Sight[Any] | None, sight: Sight[Any]) -> bool:
    """After an abort or their own timeout, the player is probably no longer watching."""
    if sight.result:
        return not sight.result.ranks or sight.result.forfeited or seat.left == "timed_out"
    return _has_just_timed_out(seat, before)


def _is_away(seat: Seat, sight: Sight[Any] | None) -> bool:
    return bool(sight and sight.gathering and seat.number in sight.gathering.away)


def _prompt_id(sight: Sight[Any] | None) -> str | None:
    return sight.prompt.id if sight and sight.prompt else None


def _is_correspondence(match: Match) -> bool:
    return match.options["pace"] == "correspondence" and not match.rules.practice
