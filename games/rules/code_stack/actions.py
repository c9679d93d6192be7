"""What a player can do with towers."""

from dataclasses import dataclass

from games.rules.actions import Action, Text


@dataclass(frozen=True)
class GuessWord(Action):
    type = "guess"
    answers = ("guess",)

    word: Text


@dataclass(frozen=True)
class GiveUp(Action):
    type = "give_up"
    answers = ("guess",)
