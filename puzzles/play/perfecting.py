"""Perfecting a tray. It opens when the scored run is over, and never changes that run."""

from dataclasses import dataclass

from django.db import transaction

from accounts.models import User
from games.dictionaries.editions import dictionary_of, explained
from games.kit.errors import Stale
from games.rules import codec
from games.rules.actions import Action, parse_action
from games.rules.errors import Illegal
from puzzles.models import Attempt, Puzzle
from puzzles.play.attempts import keep_if_unknown_word
from puzzles.rules import perfecting
from puzzles.rules.hindsight import WordOnTray, perfect_steps
from puzzles.rules.perfecting import Perfecting, PerfectingView
from puzzles.rules.tray import DailyTray

MAX_REQUEST_IDS = 100


@dataclass(frozen=True)
class PerfectingSight:
    view: PerfectingView
    score: int
    steps: int
    crowned: bool
    line: list[WordOnTray]
    """Empty until the player has the crown or gives up."""


def look(puzzle: Puzzle, user: User | None) -> PerfectingSight | None:
    """None unless the player has finished their scored run."""
    attempt = _finished_run(puzzle, user)
    if attempt is None:
        return None
    rules, dictionary, state = _rules_of(puzzle), dictionary_of(puzzle.edition), _state_of(attempt)
    return PerfectingSight(
        view=perfecting.view(rules, state, dictionary),
        score=state.score,
        steps=state.steps,
        crowned=attempt.crowned,
        line=perfect_steps(rules, dictionary) if attempt.crowned or state.gave_up else [],
    )


def parse(data: object) -> Action:
    return parse_action(data, perfecting.ACTIONS)


def act(
    puzzle: Puzzle, user: User | None, *, prompt_id: str | None, request_id: str, action: Action
) -> None:
    """As `attempts.act`. The prompt's id is the number of steps so far."""
    if puzzle.withdrawn:
        raise Stale("puzzle_withdrawn")
    rules, dictionary = _rules_of(puzzle), dictionary_of(puzzle.edition)
    with transaction.atomic():
        attempt = _finished_run(puzzle, user) if user and user.lock() else None
        if attempt is None:
            raise Illegal("not_now")
        if request_id in attempt.request_ids:
            return
        state = _state_of(attempt)
        if prompt_id != str(state.steps):
            raise Stale
        try:
            state = perfecting.apply(rules, state, action, dictionary)
        except Illegal as illegal:
            refusal = illegal
            keep_if_unknown_word(attempt, refusal)
        else:
            attempt.perfecting = codec.dump(state)
            attempt.crowned |= perfecting.earns_crown(rules, state)
            attempt.request_ids = [*attempt.request_ids, request_id][-MAX_REQUEST_IDS:]
            attempt.save(update_fields=["perfecting", "crowned", "request_ids"])
            return
    # Only now, or the refused word would be rolled back.
    raise explained(refusal, puzzle.edition)


def _finished_run(puzzle: Puzzle, user: User | None) -> Attempt | None:
    if user is None or puzzle.withdrawn:
        return None
    return puzzle.attempts.filter(user=user, finished_at__isnull=False).first()


def _rules_of(puzzle: Puzzle) -> DailyTray:
    return DailyTray.load(puzzle.content, puzzle.solutions)


def _state_of(attempt: Attempt) -> Perfecting:
    return codec.load(Perfecting, attempt.perfecting or {})
