"""Looking at a puzzle and acting on it. The only writer of a run's state."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import explained
from games.kit.errors import Stale
from games.models.prepared import prepared
from games.rules import codec
from games.rules.actions import Action
from games.rules.errors import Illegal
from puzzles.models import Attempt, Puzzle
from puzzles.play import streaks
from puzzles.play.content import AttemptSight, advance, sight_of
from puzzles.play.signals import runs_changed
from puzzles.rules.calendar import begins_on_time, ends_on_time
from puzzles.rules.daily import AnyDaily
from puzzles.rules.kinds import KINDS
from puzzles.rules.tray import DailyTray

MAX_REFUSED_WORDS = 100


def look(puzzle: Puzzle, user: User | None, today: date | None = None) -> AttemptSight:
    """Creates nothing. A visitor, None, sees the opening.

    Given the player's own date, a run is also late if its next move would make it so.
    """
    attempt = next(iter(_run_of(puzzle, user)), None) if user else None
    sight = _sight(puzzle.rules, attempt)
    in_time = ends_on_time if attempt else begins_on_time
    if today and sight.prompt and not in_time(puzzle.date, today, timezone.now()):
        return replace(sight, late=True)
    return sight


@prepared
def _run_of(puzzle: Puzzle, user: User) -> QuerySet[Attempt]:
    return Attempt.objects.filter(puzzle=puzzle, user=user)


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
    zone: ZoneInfo | None = None,
) -> AttemptSight:
    """Apply the action, or raise Illegal or Stale and leave the run as it was.

    The ids are those of a `Submission`; a request id that was seen before changes nothing.
    `today` is the player's own date, and `zone` where it is that date.
    """
    if puzzle.withdrawn:
        raise Stale("puzzle_withdrawn")
    refusal = None
    rules = puzzle.rules
    with transaction.atomic():
        if not user.lock():
            raise Stale  # A guest who has just signed up in another tab.
        now = timezone.now()
        attempt = puzzle.attempts.select_for_update().filter(user=user).first() or Attempt(
            puzzle=puzzle,
            user=user,
            state=codec.dump(rules.start()),
            on_time=begins_on_time(puzzle.date, today, now),
            time_zone=zone.key if zone else "",
            started_at=now,
        )
        if request_id not in attempt.request_ids:
            state = rules.load_state(attempt.state)
            try:
                state = advance(puzzle, state, prompt_id, action, now)
            except Illegal as illegal:
                refusal = illegal
                keep_if_unknown_word(attempt, refusal)
            else:
                attempt.request_ids.append(request_id)
                if attempt.finished_at:
                    _store_thread(attempt, sight_of(rules, state, attempt.seq), state)
                else:
                    _store(attempt, rules, state, now, today)
                if attempt.finished_at:
                    runs_changed.send(Attempt, user_id=user.pk)
    if refusal:  # Only now, or the refused word would be rolled back.
        raise explained(refusal, puzzle.edition)
    return _sight(rules, attempt)


def keep_if_unknown_word(attempt: Attempt, refusal: Illegal) -> None:
    if refusal.code == "not_a_word":
        _note_refused(attempt, [str(refusal.details["word"])])
        attempt.save()


def _note_refused(attempt: Attempt, words: Iterable[str]) -> None:
    distinct = dict.fromkeys([*attempt.refused_words, *words])
    attempt.refused_words = list(distinct)[-MAX_REFUSED_WORDS:]


def _store(attempt: Attempt, rules: AnyDaily, state: object, now: datetime, today: date) -> None:
    gained = rules.score(state) > attempt.score
    attempt.state = codec.dump(state)
    attempt.score = rules.score(state)
    attempt.on_time &= ends_on_time(attempt.puzzle.date, today, now)
    attempt.hints = rules.hints_taken(state)
    _note_refused(attempt, rules.refused_words(state)[-1:])
    attempt.seq += 1
    if rules.prompt(state) is None:
        attempt.finished_at = now
        # The clock may have been set back since the start.
        attempt.tie_break = max(0, rules.tie_break(state, now - attempt.started_at))
        attempt.crowned |= isinstance(rules, DailyTray) and attempt.score == rules.perfect
    attempt.save()
    if gained:
        streaks.count_run(attempt)


def _store_thread(attempt: Attempt, sight: AttemptSight, state: object) -> None:
    """The run's score, time and lateness are settled by now."""
    attempt.state, attempt.seq = codec.dump(state), attempt.seq + 1
    attempt.starred = bool(sight.thread and sight.thread.star)
    attempt.save()


def _sight(rules: AnyDaily, attempt: Attempt | None) -> AttemptSight:
    if attempt is None:
        return sight_of(rules, rules.start(), 0)
    return replace(
        sight_of(rules, rules.load_state(attempt.state), attempt.seq),
        tie_break=attempt.tie_break,
        late=not attempt.on_time,
        crowned=attempt.crowned,
        line_seen=bool(attempt.perfecting and attempt.perfecting.get("gave_up")),
    )
