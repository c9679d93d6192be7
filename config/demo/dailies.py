"""The made-up players' runs at the daily puzzles."""

from datetime import date
from random import Random
from uuid import uuid4

from accounts.models import User
from games.rules.actions import Action
from games.rules.code_stack.actions import GiveUp
from games.rules.stack_spell.actions import Pass
from puzzles.models import Kind, Puzzle
from puzzles.play import attempts
from puzzles.rules.towers import Hint
from puzzles.supply import stock

SLIPS = {"beginner": 0.3, "casual": 0.18, "expert": 0.08, "master": 0.03}
"""How often a player of each level fails to find the next word."""


def play_day(user: User, level: str, day: date, random: Random) -> None:
    for kind in Kind.values:
        puzzle = stock.puzzle_for("en", day, kind)
        for step, action in enumerate(puzzle.rules.perfect_run()):
            if random.random() > SLIPS[level] or not step:
                _act(puzzle, user, action)
            elif kind == Kind.TRAY:
                _act(puzzle, user, Pass())
                break
            else:
                _act(puzzle, user, Hint())
                _act(puzzle, user, random.choice([action, action, GiveUp()]))
        if kind == Kind.TOWERS:  # The tie-break is the time, and these runs took none.
            puzzle.attempts.filter(user=user).update(tie_break=random.randrange(60_000, 420_000))


def _act(puzzle: Puzzle, user: User, action: Action) -> None:
    prompt = attempts.look(puzzle, user).prompt
    assert prompt
    attempts.act(
        puzzle, user, prompt_id=prompt.id, request_id=uuid4().hex, action=action, today=puzzle.date
    )
