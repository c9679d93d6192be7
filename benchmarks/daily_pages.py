"""The daily puzzles' pages at ten times the results and ten times the streak.

Run it with `python -m benchmarks.daily_pages`. It measures as `profile_pages` does.
"""

import random
import sys
from datetime import timedelta

from benchmarks.profile_pages import compare  # isort: skip - it sets Django up

from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import dictionary_of
from games.rules import codec
from puzzles.models import Attempt, Puzzle
from puzzles.play import streaks
from puzzles.rules.calendar import ONE_DAY, days_from, monday_of
from tests.puzzles.samples import stored, towers_of, tray_of

MAX_RATIO = 2
TODAY = timezone.localdate()
LAST_WEEK = days_from(monday_of(TODAY) - timedelta(weeks=1), 7)
RESULTS = {
    "Weekly leaderboard": f"/daily/en/leaderboard/{LAST_WEEK[0]}/week/",
    "Daily leaderboard": f"/daily/en/leaderboard/{LAST_WEEK[0]}/",
    "A result": f"/daily/en/{LAST_WEEK[0]}/towers/",
    "The desk's calendar": f"/admin/puzzles/puzzle/?language=en&month={LAST_WEEK[0]:%Y-%m}",
    "A puzzle at the desk": "/admin/puzzles/puzzle/1/change/",
}
STREAK = {"Today": "/", "Archive": "/daily/en/archive/", "Profile": "/players/Ada/"}


def finished_run(puzzle: Puzzle, user: User, score: int) -> Attempt:
    rules, now = puzzle.rules, timezone.now()
    state = rules.start()
    for action in rules.perfect_run():
        state = rules.apply(state, action, dictionary_of(puzzle.edition), now)
    return Attempt(
        puzzle=puzzle,
        user=user,
        state=codec.dump(state),
        score=score,
        tie_break=user.pk,
        on_time=True,
        seq=5,
        started_at=now,
        finished_at=now,
    )


def store_week(results: int) -> None:
    """Each player finishes about half of the week's fourteen puzzles, and Ada all."""
    chance = random.Random(1)
    ada = User.objects.create(username="Ada", is_staff=True, is_superuser=True)
    others = [User.objects.create(username=f"player{number}") for number in range(results // 7)]
    Attempt.objects.bulk_create(
        finished_run(puzzle, user, chance.randint(5, 25))
        for puzzle in [
            stored(rules, day) for day in LAST_WEEK for rules in (towers_of(), tray_of())
        ]
        for user in [ada, *chance.sample(others, results // 14 - 1)]
    )


def store_streak(days: int) -> None:
    ada, first_day = User.objects.create(username="Ada"), TODAY - ONE_DAY * (days - 1)
    for day in days_from(first_day, days):
        for rules in (towers_of(), tray_of()):
            run = finished_run(stored(rules, day), ada, 20)
            run.save()
            streaks.count_run(run)


if __name__ == "__main__":
    ratios = compare(store_week, (500, 5000), RESULTS), compare(store_streak, (100, 1000), STREAK)
    sys.exit(int(max(ratios) > MAX_RATIO))
