"""A review is a list of steps. A step may hold a question, whose answer is its finding."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Annotated, Any, Literal

from pydantic import Field

from games.reviews.analysis.bluffs import BluffQuestion
from games.reviews.analysis.towers import TowersQuestion
from games.reviews.analysis.turns import TurnQuestion
from games.rules import codec
from games.rules.sides import Sides
from games.words.source import DictionarySource

Json = dict[str, Any]
Question = Annotated[TurnQuestion | TowersQuestion | BluffQuestion, Field(discriminator="kind")]

VERSION = 1
"""The version of stored outlines. Older reviews are corrected when they are read."""

EFFORT_OF_A_PIECE = 100
"""At most about a second. Counted rather than timed, so that a review repeats."""


@dataclass(frozen=True)
class Step:
    kind: Literal["turn", "round", "daily_tower", "stone", "challenge", "caught", "end"]
    scores: tuple[int, ...]
    """By seat, after the step."""
    move: int | None = None
    """The stored move whose sight shows the step. A daily run has none."""
    facts: Json = field(default_factory=dict)
    question: Question | None = None


@dataclass(frozen=True)
class Outline:
    steps: tuple[Step, ...]
    winners: tuple[int, ...] = ()
    teams: Sides = ()
    fewest_wins: bool = False
    version: Annotated[int, codec.OMIT_EMPTY] = 0

    @property
    def sides(self) -> Sides:
        return self.teams or tuple((seat,) for seat in range(len(self.steps[-1].scores)))


def next_piece(steps: Sequence[Step]) -> Sequence[Step]:
    efforts = accumulate(step.question.effort if step.question else 0 for step in steps)
    return steps[: max(1, sum(effort <= EFFORT_OF_A_PIECE for effort in efforts))]


def examine(source: DictionarySource, steps: Sequence[Step]) -> list[Json | None]:
    """A finding for each step."""
    dictionary = source.open()
    return [codec.dump(one.question.answer(dictionary)) if one.question else None for one in steps]
