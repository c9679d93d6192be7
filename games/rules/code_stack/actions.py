"""What a player can do with towers."""

from dataclasses import dataclass

from games.rules.actions import Action, Text
from games.rules.code_stack.stones import Colour


@dataclass(frozen=True)
class GuessWord(Action):
    type = "guess"
    answers = ("guess",)

    word: Text


@dataclass(frozen=True)
class GiveUp(Action):
    type = "give_up"
    answers = ("guess",)


@dataclass(frozen=True)
class Build(Action):
    type = "build"
    answers = ("build",)

    word: Text


@dataclass(frozen=True)
class Open(Action):
    """Unseal the towers and start one's own clock."""

    type = "open"
    answers = ("open",)


@dataclass(frozen=True)
class HandInSlip(Action):
    type = "slip"
    answers = ("slip",)

    words: tuple[Text | None, ...]
    """By the seat that built the tower."""


@dataclass(frozen=True)
class AddStone(Action):
    type = "stone"
    answers = ("turn",)

    colour: Colour


@dataclass(frozen=True)
class ChallengeTower(Action):
    type = "challenge"
    answers = ("turn",)


@dataclass(frozen=True)
class NameWord(Action):
    type = "name"
    answers = ("name",)

    word: Text


@dataclass(frozen=True)
class Concede(Action):
    type = "concede"
    answers = ("name",)


@dataclass(frozen=True)
class Vote(Action):
    type = "vote"
    answers = ("vote",)

    accept: bool


@dataclass(frozen=True)
class DeclareNoWord(Action):
    type = "no_word"
    answers = ("guess",)


@dataclass(frozen=True)
class NextTower(Action):
    type = "next"
    answers = ("next",)


@dataclass(frozen=True)
class Stop(Action):
    type = "stop"
    answers = ("guess", "next")
