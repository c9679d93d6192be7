"""Keeps the word judge from giving away a daily that can still be finished on time."""

from django.dispatch import receiver
from django.utils import timezone

from games.dictionaries.judge import secret_towers_wanted
from puzzles.models import Kind, Puzzle
from puzzles.rules.calendar import ONE_DAY, newest_date, oldest_date


@receiver(secret_towers_wanted)
def open_towers(language: str, **_: object) -> list[tuple[str, ...]]:
    """Not those of later days, since the refusal itself would betray them."""
    now = timezone.now()
    days = (oldest_date(now) - ONE_DAY, newest_date(now))  # A run may end on the day after.
    puzzles = Puzzle.objects.filter(
        language=language, kind=Kind.TOWERS, date__range=days, withdrawn=False
    )
    dailies = [puzzle.rules for puzzle in puzzles]
    sixth = [rules.solutions.thread.tower for rules in dailies if rules.solutions.thread]
    return [*(tower for rules in dailies for tower in rules.content.towers), *sixth]
