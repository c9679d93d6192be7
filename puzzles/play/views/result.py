"""What the results screen shows beyond the run itself."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.http import HttpRequest

from accounts.models import User
from accounts.preferences import in_force
from games.rules import codec
from puzzles.models import Attempt, Kind, Puzzle
from puzzles.play import attempts, dares, leaderboards, results
from puzzles.play.content import AttemptSight, missed
from puzzles.play.results import Field
from puzzles.play.streaks import streak
from puzzles.play.views.cards import Card, card_of
from puzzles.rules.calendar import end_of
from puzzles.supply import stock

NAMED = 3


@dataclass(frozen=True)
class ResultDetails:
    field: Field
    streak: int
    missed: list[Any]
    other: Card | None
    """The day's other puzzle, while it is still to be finished."""
    today: date
    next_at: datetime
    token: str
    runs: list[dares.Run]
    best: list[leaderboards.BoardRow]
    """The day's first few, while there are too few results for a chart."""
    is_personal_best: bool


def outcome_of(
    request: HttpRequest, puzzle: Puzzle, player: User, sight: AttemptSight, sent: Attempt | None
) -> ResultDetails:
    today, zone = in_force.local_today(request), in_force.time_zone(request)
    own = puzzle.attempts.get(user=player)
    own.user = player
    field, best = results.field_of(puzzle, player, sight.score), []
    if field.others and not field.fills_a_chart and not player.is_pupil:
        best = leaderboards.daily(puzzle.language, puzzle.kind, puzzle.date, player).top[:NAMED]
    return ResultDetails(
        best=best,
        is_personal_best=results.is_best_of_its_weekday(own),
        token=dares.token_of(own),
        runs=dares.side_by_side(own, sent),
        field=field,
        streak=streak(player, today, zone),
        missed=[codec.dump(step) for step in missed(puzzle, sight)],
        other=_still_to_play(puzzle, player),
        today=today,
        next_at=end_of(today, zone),
    )


def _still_to_play(puzzle: Puzzle, player: User) -> Card | None:
    kind = Kind.TRAY if puzzle.kind == Kind.TOWERS else Kind.TOWERS
    other = stock.puzzle_for(puzzle.language, puzzle.date, kind)
    sight = attempts.look(other, player)
    return card_of(other, sight) if sight.prompt and not other.withdrawn else None
