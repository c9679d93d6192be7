"""Two players are rated against each other only so often, whatever the mode."""

from collections import deque
from datetime import datetime, timedelta
from functools import cache

from games.models.rating import Encounter

MAX_A_DAY = 5
DAY = timedelta(hours=24)


def mark_rated(encounters: list[Encounter]) -> None:
    """Set `rated` on unsaved rows, oldest first. An annulled match counts towards the cap."""
    latest_of = cache(_latest)
    for one in encounters:
        match = one.entry.match
        if match.rated and not match.hosted:  # A league's: its players did not choose each other.
            one.rated = True
        elif match.rated and match.ended_at:
            latest = latest_of(one.user_id, one.opponent_id)
            one.rated = len(latest) < MAX_A_DAY or match.ended_at - latest[0] >= DAY
            if one.rated:
                latest.append(match.ended_at)


def _latest(user_id: int, opponent_id: int) -> deque[datetime]:
    rated = Encounter.objects.filter(user=user_id, opponent=opponent_id, rated=True)
    chosen = rated.filter(entry__match__hosted=True).order_by("-entry")
    times = chosen.values_list("entry__match__ended_at", flat=True)
    return deque(reversed([time for time in times[:MAX_A_DAY] if time]), MAX_A_DAY)
