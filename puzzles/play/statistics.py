"""A player's own figures, over the runs that they have finished."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from statistics import fmean

from accounts.models import User
from puzzles.models import Kind
from puzzles.rules.kinds import KINDS

BANDS = 5


@dataclass(frozen=True)
class Statistics:
    kind: Kind
    played: int
    average: float
    stars: int
    crowns: int
    best_time: int | None
    """In milliseconds, of the perfect runs at the towers."""
    spread: list[tuple[int, int, int]]
    """Lowest score, highest score and runs. The perfect score comes first, by itself."""


def statistics_of(user: User) -> list[Statistics]:
    finished = user.attempts.filter(finished_at__isnull=False, puzzle__withdrawn=False)
    runs = list(finished.values_list("puzzle__kind", "score", "starred", "crowned", "tie_break"))
    found = []
    for kind in Kind:
        if own := [run[1:] for run in runs if run[0] == kind]:
            scores, starred, crowned, _ = zip(*own, strict=True)
            perfect = KINDS[kind].perfect
            times = [run[3] or 0 for run in own if run[0] == perfect and kind == Kind.TOWERS]
            totals = len(own), fmean(scores), sum(starred), sum(crowned), min(times, default=None)
            found.append(Statistics(kind, *totals, _spread(Counter(scores), perfect)))
    return found


def _spread(scores: Counter[int], perfect: int) -> list[tuple[int, int, int]]:
    """Most runs are near perfect, so the bands are narrow there and the last takes the rest."""
    width = ceil(perfect / 12)
    lows = [perfect - width * band for band in range(BANDS - 1)] + [0]
    highs = [perfect, *(low - 1 for low in lows[:-1])]
    bands = zip(lows, highs, strict=True)
    return [(low, high, sum(scores[s] for s in range(low, high + 1))) for low, high in bands]
