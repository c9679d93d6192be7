"""Looking at a puzzle and acting on it. The only writer of a run's state."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.rules import codec
from games.rules.actions import Action
from games.rules.table import Prompt
from games.services.dictionaries import dictionary_of
from games.services.errors import Stale
from puzzles.models import Attempt, Puzzle
from puzzles.rules.calendar import ONE_DAY
from puzzles.rules.daily import AnyDaily
from puzzles.rules.kinds import KINDS
from puzzles.rules.towers import TowersView
from puzzles.rules.tray import TrayView

Status = Literal["new", "playing", "finished"]


@dataclass(frozen=True)
class AttemptSight:
    """All that a player may know of a puzzle."""

    status: Status
    prompt: Prompt | None
    view: TowersView | TrayView
    score: int
    seq: int


def look(puzzle: Puzzle, user: User | None) -> AttemptSight:
    """Creates nothing. A visitor, None, sees the opening."""
    attempt = puzzle.attempts.filter(user=user).first() if user else None
    return _sight(puzzle.rules, attempt)


def parse(kind: str, data: object) -> Action:
    return KINDS[kind].parse(data)


def act(
    puzzle: Puzzle,
    user: User,
    *,
    prompt_id: str | None,
    request_id: str,
    action: Action,
    today: date,
) -> AttemptSight:
    """Apply the action, or raise Illegal or Stale and change nothing.

    The ids are those of a `Submission`; a request id that was seen before changes nothing.
    `today` is the player's own date.
    """
    rules, dictionary = puzzle.rules, dictionary_of(puzzle.edition)
    with transaction.atomic():
        if not lock_player(user):
            raise Stale  # A guest who has just signed up in another tab.
        now = timezone.now()
        attempt = puzzle.attempts.select_for_update().filter(user=user).first() or Attempt(
            puzzle=puzzle,
            user=user,
            state=codec.dump(rules.start()),
            on_time=today <= puzzle.date,
            started_at=now,
        )
        if request_id not in attempt.request_ids:
            state = rules.load_state(attempt.state)
            prompt = rules.prompt(state)
            if prompt is None:
                raise Stale("puzzle_over")
            if prompt.id != prompt_id:
                raise Stale
            attempt.request_ids.append(request_id)
            _store(attempt, rules, rules.apply(state, action, dictionary, now), now, today)
    return _sight(rules, attempt)


def lock_player(user: User) -> bool:
    """Take turns at this player's runs, also at those with no row yet. False if they are gone."""
    return User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()


def _store(attempt: Attempt, rules: AnyDaily, state: object, now: datetime, today: date) -> None:
    attempt.state = codec.dump(state)
    attempt.score = rules.score(state)
    attempt.seq += 1
    if rules.prompt(state) is None:
        attempt.finished_at = now
        # The clock may have been set back since the start.
        attempt.tie_break = max(0, rules.tie_break(state, now - attempt.started_at))
        attempt.on_time &= today <= attempt.puzzle.date + ONE_DAY
    attempt.save()


def _sight(rules: AnyDaily, attempt: Attempt | None) -> AttemptSight:
    state = rules.load_state(attempt.state) if attempt else rules.start()
    prompt = rules.prompt(state)
    return AttemptSight(
        status="new" if attempt is None else "playing" if prompt else "finished",
        prompt=prompt,
        view=rules.view(state),
        score=rules.score(state),
        seq=attempt.seq if attempt else 0,
    )
