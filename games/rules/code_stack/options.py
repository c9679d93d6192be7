"""Options that several Code Stack! modes share."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from games.rules.options import Options

Target = Annotated[int, Field(ge=1, le=20)]
"""A number of points, rounds or towers that ends a match."""
WordLength = Annotated[int, Field(ge=3, le=6)]


@dataclass(frozen=True)
class CodeStackOptions(Options):
    umlauts: bool = True


@dataclass(frozen=True)
class RaceOptions(CodeStackOptions):
    letters: WordLength = 5
    vocabulary: Literal["everyday", "any"] = "everyday"
    """An obscure word would always win its builder the round."""
    solving_time: Literal[30, 60, 120, 300] | None = 60
    """In seconds. With None, nobody races and every right answer scores."""

    @property
    def timed(self) -> bool:
        return self.solving_time is not None

    @property
    def ratable(self) -> bool:
        return super().ratable and self.timed
