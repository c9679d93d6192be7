"""Small puzzles whose every answer the tests know."""

from datetime import date
from uuid import uuid4

from games.dictionaries.editions import current_edition
from games.rules import codec
from games.rules.code_stack.stones import tower_for
from games.rules.stack_spell.actions import PlayWord
from games.rules.stack_spell.bonuses import BonusPiles
from games.rules.stack_spell.tiles import Tile
from games.rules.stack_spell.tray import Tray
from puzzles.models import Puzzle
from puzzles.play import attempts
from puzzles.rules.towers import Answers, DailyTowers, Towers
from puzzles.rules.tray import DailyTray, PerfectLine

MONDAY = date(2027, 1, 4)
WORDS = ("CAT", "LAMP", "HOUSE", "GARDEN", "MORNING")
CAT, DOG = PlayWord("CAT", (0, 1, 2)), PlayWord("DOG", (0, 1, 2))


def towers_of(*words):
    words = words or WORDS
    return DailyTowers(Towers(tuple(map(tower_for, words))), Answers(words))


def tray_of(*layers, lengths=(3, 4)):
    """Words lying on each other in the top row, beside the bare star."""
    layers = layers or ("CAT", "DOG")
    row = [tuple(Tile(letter, "red") for letter in stack) for stack in zip(*layers, strict=True)]
    tray = Tray((*row, *[()] * 6), BonusPiles(lengths, ("E",), ("blue",)))
    return DailyTray(tray, PerfectLine(tuple(PlayWord(word, (0, 1, 2)) for word in layers)))


def stored(rules, day=MONDAY, language="en"):
    return Puzzle.objects.create(
        language=language,
        date=day,
        kind=rules.kind,
        edition=current_edition(language),
        content=codec.dump(rules.content),
        solutions=codec.dump(rules.solutions),
        difficulty=50,
    )


def play(puzzle, user, *actions, today=None):
    """Each action as a fresh request that answers the open prompt."""
    sight = attempts.look(puzzle, user)
    for action in actions:
        sight = attempts.act(
            puzzle,
            user,
            prompt_id=sight.prompt.id,
            request_id=uuid4().hex,
            action=action,
            today=today or puzzle.date,
        )
    return sight
