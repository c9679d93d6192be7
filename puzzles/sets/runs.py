"""Looking at a set and acting on it. The only writer of a run's state."""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from games.kit.errors import Stale
from games.kit.submissions import Submission
from games.models.prepared import prepared
from games.rules import codec
from games.rules.actions import Action
from puzzles.models import PuzzleSet, SetRun
from puzzles.play.content import AttemptSight, advance, sight_of
from puzzles.rules.daily import AnyDaily

SEQ_PER_REVISION = 100_000
"""So that an open page takes changed words for news."""


def playable_set(set_id: str) -> PuzzleSet | None:
    return next(iter(_playable(set_id)), None) if set_id.isascii() and set_id.isalnum() else None


@prepared
def _playable(set_id: str) -> QuerySet[PuzzleSet]:
    return PuzzleSet.objects.playable().select_related("edition", "maker").filter(pk=set_id)


def playable_or_404(set_id: str) -> PuzzleSet:
    if found := playable_set(set_id):
        return found
    raise Http404


def look(puzzle_set: PuzzleSet, user: User | None) -> AttemptSight:
    """Creates nothing. A visitor, None, sees the opening."""
    return sight(puzzle_set, _run_of(puzzle_set, user) if user else None)


def act(puzzle_set: PuzzleSet, user: User, submission: Submission, action: Action) -> AttemptSight:
    """Apply the action, or raise Illegal or Stale and leave the run as it was."""
    rules: AnyDaily = puzzle_set.rules
    with transaction.atomic():
        if not user.lock():
            raise Stale  # A guest who has just signed up in another tab.
        now = timezone.now()
        run = _run_of(puzzle_set, user) or _new_run(puzzle_set, user)
        if submission.request_id not in run.request_ids:
            state = rules.load_state(run.state)
            state = advance(puzzle_set, state, submission.prompt_id, action, now)
            run.state, run.score, run.seq = codec.dump(state), rules.score(state), run.seq + 1
            run.request_ids.append(submission.request_id)
            run.finished_at = None if rules.prompt(state) else now
            run.save()
    return sight(puzzle_set, run)


def sight(puzzle_set: PuzzleSet, run: SetRun | None) -> AttemptSight:
    rules: AnyDaily = puzzle_set.rules
    state = rules.load_state(run.state) if run else rules.start()
    seen = sight_of(rules, state, run.seq if run else 0)
    return replace(seen, seq=seen.seq + SEQ_PER_REVISION * puzzle_set.revision)


def _run_of(puzzle_set: PuzzleSet, user: User) -> SetRun | None:
    return next(iter(_runs(puzzle_set, user)), None)


@prepared
def _runs(puzzle_set: PuzzleSet, user: User) -> QuerySet[SetRun]:
    return SetRun.objects.filter(puzzle_set=puzzle_set, user=user)


def _new_run(puzzle_set: PuzzleSet, user: User) -> SetRun:
    unchanged = PuzzleSet.objects.filter(pk=puzzle_set.pk, revision=puzzle_set.revision)
    if not unchanged.select_for_update(no_key=True).exists():
        raise Stale
    state = codec.dump(puzzle_set.rules.start())
    return SetRun(puzzle_set=puzzle_set, user=user, state=state, started_at=timezone.now())
