"""Streaks, from puzzle dates and never from elapsed hours."""

from datetime import date

from accounts.models import User
from puzzles.models import Attempt
from puzzles.rules.calendar import ONE_DAY


def streak(user: User | None, today: date) -> int:
    """Dates in a row on which the player finished some puzzle on time and scored.

    Today's may still be to come, and a traveller may already have tomorrow's.
    """
    if user is None:
        return 0
    runs = Attempt.objects.filter(user=user, on_time=True, finished_at__isnull=False, score__gt=0)
    played = set(runs.values_list("puzzle__date", flat=True))
    day = today if today in played else today - ONE_DAY
    while day + ONE_DAY in played:
        day += ONE_DAY
    length = 0
    while day - ONE_DAY * length in played:
        length += 1
    return length
