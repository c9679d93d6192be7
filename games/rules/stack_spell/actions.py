"""What a player can do at the tray."""

from dataclasses import dataclass

from games.rules.actions import Action, Text
from games.rules.stack_spell.grid import Path


@dataclass(frozen=True)
class PlayWord(Action):
    type = "word"
    answers = ("move",)

    word: Text
    """With the star spelt as its chosen letter."""
    path: Path


@dataclass(frozen=True)
class Pass(Action):
    type = "pass"
    answers = ("move",)


@dataclass(frozen=True)
class Accept(Action):
    type = "accept"
    answers = ("respond",)


@dataclass(frozen=True)
class Challenge(Action):
    type = "challenge"
    answers = ("respond",)
