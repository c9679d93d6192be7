"""The week's shape: Monday is easiest and Saturday hardest."""

from bisect import bisect
from datetime import date

from games.rules.chance import Chance

_SEVENTHS = (0, 1, 2, 3, 5, 6, 4)
"""Monday first. Which seventh of a shortlist a day takes, from the easiest."""
_LEVELS = {"towers": (48, 55, 61), "tray": (20, 30, 45)}
"""The difficulties that part the four levels: near the quartiles of a generated year."""


def place_for(day: date, count: int, chance: Chance) -> int:
    """The one to take of so many candidates, which are sorted from the easiest."""
    return (_SEVENTHS[day.weekday()] * count + chance.below(count)) // len(_SEVENTHS)


def level_of(kind: str, difficulty: int) -> int:
    """From 1 to 4."""
    return 1 + bisect(_LEVELS[kind], difficulty)
