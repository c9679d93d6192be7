"""A finished run beside the day's other runs."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from accounts.models import User
from puzzles.models import Puzzle
from puzzles.play.leaderboards import spellings_in


@dataclass(frozen=True)
class Field:
    """The others who finished on time, guests too. It names nobody."""

    scores: Counter[int]
    own: int

    @property
    def others(self) -> int:
        return self.scores.total()

    @property
    def percent_beaten(self) -> int:
        beaten = sum(count for score, count in self.scores.items() if score < self.own)
        return 100 * beaten // self.others if self.others else 0


def field_of(puzzle: Puzzle, user: User, score: int) -> Field:
    runs = puzzle.attempts.filter(on_time=True, finished_at__isnull=False).exclude(user=user)
    return Field(Counter(dict(runs.values_list("score").annotate(Count("pk")))), score)


@dataclass(frozen=True)
class Practice:
    score: int
    words: list[str]


def practice_of(puzzle: Puzzle, user: User) -> list[Practice]:
    runs = puzzle.practice_runs.filter(user=user).order_by("started_at")
    return [Practice(run.score, spellings_in(puzzle.rules.load_state(run.state))) for run in runs]
