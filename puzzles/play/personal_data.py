"""What the daily puzzles hold about a player. All of it goes when they are deleted."""

from collections.abc import Iterator

from accounts.models import User
from accounts.privacy.registry import PersonalRows, Record, registry
from puzzles.models import Attempt, PracticeRun, StreakSpan

_PRACTICE_COLUMNS = (
    "puzzle__date",
    "puzzle__kind",
    "puzzle__language",
    "started_at",
    "finished_at",
    "score",
    "state",
)


def _attempts(user: User) -> Iterator[Record]:
    attempts = user.attempts.select_related("puzzle").defer("puzzle__content", "puzzle__solutions")
    for attempt in attempts.order_by("finished_at", "pk").iterator():
        yield {
            "date": attempt.puzzle.date,
            "game": attempt.puzzle.kind,
            "language": attempt.puzzle.language,
            "started_at": attempt.started_at,
            "ended_at": attempt.finished_at,
            "time_zone": attempt.time_zone,
            "on_time": attempt.on_time,
            "score": attempt.score,
            "hints": attempt.hints,
            "crowned": attempt.crowned,
            "starred": attempt.starred,
            "play": attempt.state if attempt.finished_at else None,
            "second_try": attempt.perfecting if attempt.crowned else None,
        }


def _history(user: User) -> Iterator[Record]:
    for attempt in _attempts(user):
        if attempt["ended_at"]:
            yield {**attempt, "kind": "daily", "id": attempt["date"].isoformat()}


registry.on_export("daily_puzzles", _attempts)
registry.on_history(_history)
registry.declare(
    PersonalRows(Attempt),
    PersonalRows(PracticeRun, section="practice_runs", columns=_PRACTICE_COLUMNS),
    PersonalRows(StreakSpan, section="streaks", columns=("first_day", "last_day")),
)
