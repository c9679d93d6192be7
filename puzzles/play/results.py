"""A finished run beside the day's other runs."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from accounts.models import User
from puzzles.models import Attempt, Puzzle
from puzzles.play.leaderboards import spellings_in

MIN_FOR_A_CHART = 20
"""Results, the player's own included. With fewer, the page names the best."""


@dataclass(frozen=True)
class Field:
    """The others who finished on time, guests too. It names nobody."""

    scores: Counter[int]
    own: int

    @property
    def others(self) -> int:
        return self.scores.total()

    @property
    def fills_a_chart(self) -> bool:
        return self.others + 1 >= MIN_FOR_A_CHART

    @property
    def percent_beaten(self) -> int:
        beaten = sum(count for score, count in self.scores.items() if score < self.own)
        return 100 * beaten // self.others if self.others else 0


def field_of(puzzle: Puzzle, user: User, score: int) -> Field:
    runs = puzzle.attempts.filter(on_time=True, finished_at__isnull=False).exclude(user=user)
    return Field(Counter(dict(runs.values_list("score").annotate(Count("pk")))), score)


def is_best_of_its_weekday(run: Attempt) -> bool:
    """By score, then by time or words. Each weekday has its own level, so only those compare."""
    puzzle = run.puzzle
    earlier = Attempt.objects.filter(
        user=run.user_id,
        tie_break__isnull=False,
        puzzle__kind=puzzle.kind,
        puzzle__date__lt=puzzle.date,
        puzzle__date__iso_week_day=puzzle.date.isoweekday(),
    )
    best = earlier.order_by("-score", "tie_break").values_list("score", "tie_break").first()
    return best is not None and (run.score, -(run.tie_break or 0)) > (best[0], -(best[1] or 0))


@dataclass(frozen=True)
class Practice:
    score: int
    words: list[str]


def practice_of(puzzle: Puzzle, user: User) -> list[Practice]:
    runs = puzzle.practice_runs.filter(user=user).order_by("started_at")
    return [Practice(run.score, spellings_in(puzzle.rules.load_state(run.state))) for run in runs]
