"""What every mode's bot is given, and what it hands back."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Generic

from games.bots.levels import Skill
from games.bots.luck import Luck
from games.bots.vocabulary import Vocabulary
from games.rules.actions import Action
from games.rules.dictionary import Dictionary
from games.rules.mode import OptionsT, Sight, ViewT
from games.rules.table import Prompt

PAUSE_SECONDS = (0.6, 2.0)
LIVE_PATIENCE = timedelta(seconds=15)
CORRESPONDENCE_PATIENCE = timedelta(minutes=1)


@dataclass(frozen=True)
class Decision:
    action: Action
    seconds: float
    """From the opening of the prompt to the action."""


@dataclass(frozen=True)
class Bot(ABC, Generic[OptionsT, ViewT]):
    """Made for one decision, so it remembers nothing that its sight does not show."""

    dictionary: Dictionary
    skill: Skill
    seat: int
    options: OptionsT
    sight: Sight[ViewT]
    luck: Luck

    @abstractmethod
    def answer(self, kind: str) -> Decision:
        """A legal answer to the seat's prompt, which is of this kind."""

    @classmethod
    def patience(cls, prompt: Prompt, asked_at: datetime, *, live: bool) -> timedelta:
        """How long it holds back an answer that would preempt a person (`Mode.preempts`)."""
        return LIVE_PATIENCE if live else CORRESPONDENCE_PATIENCE

    @property
    def view(self) -> ViewT:
        return self.sight.view

    @property
    def playing(self) -> list[int]:
        """The seats that have not left."""
        gone = {seat for departure in self.sight.departures for seat in departure.seats}
        return [seat for seat in range(len(self.sight.scores)) if seat not in gone]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        umlauts = getattr(self.options, "umlauts", True)
        return Vocabulary(self.dictionary, self.skill.rarest_word, umlauts)

    def after_a_pause(self, action: Action) -> Decision:
        return Decision(action, round(self.luck.between(*PAUSE_SECONDS), 3))


AnyBot = Bot[Any, Any]
