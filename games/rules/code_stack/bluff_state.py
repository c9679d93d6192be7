"""Where a match of Don't Let Yourself Get Caught! stands, and what shows of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from games.rules.code_stack.naming import Ballot, Naming
from games.rules.code_stack.options import CodeStackOptions, Target
from games.rules.code_stack.rounds import Void, rounds_played
from games.rules.code_stack.stones import Colour, Tower
from games.rules.code_stack.towers import Guess
from games.rules.codec import OMIT_EMPTY
from games.rules.mode import State

TowerOutcome = Literal["named", "out_of_tries", "conceded", "missed", "void"]
"""After `named` the challenger has the minus point; `missed` is a live deadline."""


@dataclass(frozen=True)
class BluffOptions(CodeStackOptions):
    towers: Target = 10
    invented_words: bool = False

    @property
    def ratable(self) -> bool:
        return super().ratable and not self.invented_words

    @property
    def people_only(self) -> bool:
        return self.invented_words


@dataclass(frozen=True)
class BluffReveal:
    number: int
    tower: Tower
    laid_by: tuple[int, ...]
    challenger: int | None
    challenged: int | None
    named: tuple[Naming, ...]
    outcome: TowerOutcome
    loser: int | None
    void: Void | None


@dataclass(frozen=True)
class BluffState(State):
    options: BluffOptions
    minus_points: tuple[int, ...]
    starter: int
    tower: Tower = ()
    laid_by: tuple[int, ...] = ()
    challenger: int | None = None
    named: tuple[Naming, ...] = ()
    invented: str | None = None
    """The word that is being voted on."""
    votes: tuple[Ballot, ...] = ()
    reveals: tuple[BluffReveal, ...] = ()
    typed: Annotated[str | None, OMIT_EMPTY] = None
    """The invented word with its umlauts and accents, if it has any."""

    @property
    def played(self) -> int:
        return rounds_played(reveal.void for reveal in self.reveals)

    @property
    def round(self) -> int:
        return max(1, self.played + (self.table.result is None))

    @property
    def challenged(self) -> int | None:
        return None if self.challenger is None else self.laid_by[-1]


@dataclass(frozen=True)
class BluffView:
    phase: str
    """The kind of prompt that is open: turn, name or vote. Then over."""
    round: int
    tower: Tower
    laid_by: tuple[int, ...]
    """The seat behind each stone."""
    box: dict[Colour, int]
    waiting_for: tuple[int, ...]
    deadline: datetime | None
    challenger: int | None
    challenged: int | None
    named: tuple[Naming, ...]
    """The failed tries so far. They were said aloud."""
    last_guess: Guess | None
    tries_left: int
    invented: str | None
    invented_spelling: str | None
    own_vote: bool | None
    """The others' votes stay secret until the vote is decided."""
    reveals: tuple[BluffReveal, ...]
