"""Looking at a puzzle and acting on it. The only writer of a run's state."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import dictionary_of, explained
from games.dictionaries.rulings import admitted_since
from games.kit.errors import Stale
from games.models.prepared import prepared
from games.rules import codec
from games.rules.actions import Action
from games.rules.code_stack.actions import GuessWord
from games.rules.errors import Illegal
from games.rules.table import Prompt
from puzzles.models import Attempt, Puzzle
from puzzles.play import streaks
from puzzles.rules.calendar import begins_on_time, ends_on_time
from puzzles.rules.credit import credited
from puzzles.rules.daily import AnyDaily
from puzzles.rules.kinds import KINDS
from puzzles.rules.towers import DailyTowers, TowersView
from puzzles.rules.tray import DailyTray, TrayView

Status = Literal["new", "playing", "finished"]

MAX_REFUSED_WORDS = 100


@dataclass(frozen=True)
class AttemptSight:
    """All that a player may know of a puzzle."""

    status: Status
    prompt: Prompt | None
    view: TowersView | TrayView
    score: int
    seq: int
    late: bool = False
    crowned: bool = False
    line_seen: bool = False
    """The player gave up perfecting, so no crown is left to win."""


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
            prompt = rules.prompt(state)
            if prompt is None:
                raise Stale("puzzle_over")
            if prompt.id != prompt_id:
                raise Stale
            try:
                state = _play(puzzle, rules, state, action, now)
            except Illegal as illegal:
                refusal = illegal
                keep_if_unknown_word(attempt, refusal)
            else:
                attempt.request_ids.append(request_id)
                _store(attempt, rules, state, now, today)
    if refusal:  # Only now, or the refused word would be rolled back.
        raise explained(refusal, puzzle.edition)
    return _sight(rules, attempt)


def _play(puzzle: Puzzle, rules: AnyDaily, state: Any, action: Action, now: datetime) -> Any:
    """An answer that an editor has admitted counts at once, as its appeal would give the points."""
    dictionary = dictionary_of(puzzle.edition)
    state = rules.apply(state, action, dictionary, now)
    if isinstance(rules, DailyTowers) and isinstance(action, GuessWord):
        key = dictionary.fold(action.word)
        if key in rules.refused_words(state) and (word := admitted_since(puzzle.edition, key)):
            return credited(rules, state, word)
    return state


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


def _sight(rules: AnyDaily, attempt: Attempt | None) -> AttemptSight:
    state = rules.load_state(attempt.state) if attempt else rules.start()
    prompt = rules.prompt(state)
    seq = attempt.seq if attempt else 0
    return AttemptSight(
        status="finished" if prompt is None else "playing" if seq else "new",
        prompt=prompt,
        view=rules.view(state),
        score=rules.score(state),
        seq=seq,
        late=bool(attempt and not attempt.on_time),
        crowned=bool(attempt and attempt.crowned),
        line_seen=bool(attempt and attempt.perfecting and attempt.perfecting.get("gave_up")),
    )
