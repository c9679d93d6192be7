"""One interface for both daily puzzles.

A `Daily` is one day's puzzle together with its rules. A state is one player's run at it.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic, Self, TypeVar

from games.rules import codec
from games.rules.actions import Action, parse_action
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.table import Prompt

ContentT = TypeVar("ContentT")
SolutionsT = TypeVar("SolutionsT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class Unsound(Exception):
    """A puzzle that must not be stored. The message says why."""


@dataclass(frozen=True)
class Daily(ABC, Generic[ContentT, SolutionsT, StateT, ViewT]):
    kind: ClassVar[str]
    perfect: ClassVar[int]
    actions: ClassVar[tuple[type[Action], ...]]
    content_type: ClassVar[type[Any]]
    solutions_type: ClassVar[type[Any]]
    state_type: ClassVar[type[Any]]

    content: ContentT
    solutions: SolutionsT

    @classmethod
    def load(cls, content: object, solutions: object) -> Self:
        return cls(codec.load(cls.content_type, content), codec.load(cls.solutions_type, solutions))

    @classmethod
    def parse(cls, data: object) -> Action:
        return parse_action(data, cls.actions)

    def load_state(self, data: object) -> StateT:
        state: StateT = codec.load(self.state_type, data)
        return state

    def apply(self, state: StateT, action: Action, dictionary: Dictionary, now: datetime) -> StateT:
        if self.prompt(state) is None:
            raise Illegal("puzzle_over")
        if not isinstance(action, self.actions):
            raise Illegal("not_now")
        return self.play(state, action, dictionary, now)

    def check(self, dictionary: Dictionary, chosen: Container[str] = ()) -> None:
        """Replay the solutions as a player would. Raises Unsound unless the run is perfect.

        `chosen` are an editor's own words, which need not be featured.
        """
        state, never = self.start(), datetime.min  # noqa: DTZ901 - no rule reads the date
        try:
            if unfit := self.unfit_words(dictionary, chosen):
                raise Unsound(f"{unfit[0]} is not a featured word.")
            self.require_fair(dictionary, chosen)
            for action in self.perfect_run():
                state = self.apply(state, action, dictionary, never)
        except Illegal as refusal:
            raise Unsound(f"The rules refuse it: {refusal.code} {refusal.details}") from refusal
        if self.score(state) != self.perfect or self.prompt(state):
            raise Unsound(f"The solutions score {self.score(state)}, not {self.perfect}.")

    def hints_taken(self, state: StateT) -> int:
        return 0

    def refused_words(self, state: StateT) -> list[str]:
        """Those that were legal moves. A refusal that is Illegal leaves no trace in the state."""
        return []

    @abstractmethod
    def start(self) -> StateT: ...

    @abstractmethod
    def play(self, state: StateT, action: Action, dictionary: Dictionary, now: datetime) -> StateT:
        """Apply one of the puzzle's own actions to a run that is not over."""

    @abstractmethod
    def view(self, state: StateT) -> ViewT:
        """Built field by field from what the player may know."""

    @abstractmethod
    def prompt(self, state: StateT) -> Prompt | None:
        """None once the run is over."""

    @abstractmethod
    def score(self, state: StateT) -> int: ...

    @abstractmethod
    def tie_break(self, state: StateT, elapsed: timedelta) -> int:
        """Of two finished runs with equal scores, the one with the lower figure ranks first."""

    @abstractmethod
    def perfect_run(self) -> Sequence[Action]:
        """The solutions, as actions."""

    @abstractmethod
    def unfit_words(self, dictionary: Dictionary, chosen: Container[str]) -> list[str]:
        """Those of its solutions that the site may not put forward."""

    def require_fair(self, dictionary: Dictionary, chosen: Container[str]) -> None:
        """Raise Unsound or Illegal for a fault that a replay would not show."""


AnyDaily = Daily[Any, Any, Any, Any]


def may_be_chosen(key: str, dictionary: Dictionary) -> bool:
    word = dictionary.word(key)
    return word is not None and not word.offensive
