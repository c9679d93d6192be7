"""What the results screen shows beyond the run itself."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.http import HttpRequest

from accounts import preferences
from accounts.models import User
from games.rules import codec
from puzzles.models import Kind, Puzzle
from puzzles.rules.calendar import end_of
from puzzles.services import attempts, results, stock
from puzzles.services.attempts import AttemptSight
from puzzles.services.results import Field
from puzzles.services.streaks import streak
from puzzles.views.cards import Card, card_of


@dataclass(frozen=True)
class Outcome:
    field: Field
    streak: int
    missed: list[Any]
    other: Card | None
    """The day's other puzzle, while it is still to be finished."""
    today: date
    next_at: datetime


def outcome_of(request: HttpRequest, puzzle: Puzzle, player: User, sight: AttemptSight) -> Outcome:
    today, zone = preferences.local_today(request), preferences.time_zone(request)
    return Outcome(
        field=results.field_of(puzzle, player, sight.score),
        streak=streak(player, today, zone),
        missed=[codec.dump(step) for step in results.missed(puzzle, sight)],
        other=_still_to_play(puzzle, player),
        today=today,
        next_at=end_of(today, zone),
    )


def _still_to_play(puzzle: Puzzle, player: User) -> Card | None:
    kind = Kind.TRAY if puzzle.kind == Kind.TOWERS else Kind.TOWERS
    other = stock.puzzle_for(puzzle.language, puzzle.date, kind)
    sight = attempts.look(other, player)
    return card_of(other, sight) if sight.prompt and not other.withdrawn else None
