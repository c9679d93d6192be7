"""Keeps a seat's row in step with what the seat sees, for the lists and sweeps that read it."""

from datetime import datetime, timedelta
from typing import Any

from games.models import Match, Seat
from games.rules.mode import Sight

SEAT_FACTS = (
    *("seq", "changed_at", "active", "left", "score", "rank"),
    *("awaited", "prompted_at", "deadline", "postponed", "notify_at"),
    *("think_at", "plan", "plan_at"),
)
THINKING_LEASE = timedelta(seconds=5)
"""After this long without a plan, the sweep takes a bot's task for lost."""


def note_sight(
    seat: Seat, match: Match, before: Sight[Any] | None, sight: Sight[Any], now: datetime
) -> None:
    prompt, result = sight.prompt, sight.result
    seat.left = next((gone.reason for gone in sight.departures if seat.number in gone.seats), "")
    seat.active = result is None and not seat.left
    seat.awaited = prompt is not None and prompt.duty != "optional" and not match.rules.practice
    seat.deadline = prompt.deadline if prompt else None
    seat.score = sight.scores[seat.number]
    seat.rank = result.ranks[seat.number] if result and result.ranks else None

    is_new_prompt = _prompt_id(sight) != _prompt_id(before)
    if is_new_prompt:
        seat.prompted_at, seat.postponed = now if prompt else None, timedelta(0)
        seat.plan = seat.plan_at = None
    if seat.user.is_bot:
        seat.think_at = now + THINKING_LEASE if prompt and not seat.plan else None
    elif (result or (is_new_prompt and seat.awaited)) and _is_played_apart(match):
        seat.notify_at = now


def _prompt_id(sight: Sight[Any] | None) -> str | None:
    return sight.prompt.id if sight and sight.prompt else None


def _is_played_apart(match: Match) -> bool:
    return match.options["pace"] == "correspondence" and not match.rules.practice
