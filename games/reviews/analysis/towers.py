"""Every answer to the towers of a round."""

from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from games.rules.code_stack.stones import Tower
from games.rules.code_stack.towers import answers_to_show
from games.rules.dictionary import Dictionary, Word


@dataclass(frozen=True)
class Suggestion:
    """A word that the review puts forward."""

    word: str
    spelling: str
    everyday: bool

    @classmethod
    def of(cls, word: Word) -> Self:
        return cls(word.key, word.spellings[0], word.common)


@dataclass(frozen=True)
class SolvedTower:
    tower: Tower
    answers: tuple[Suggestion, ...]
    """The most familiar first."""


@dataclass(frozen=True)
class TowersFinding:
    towers: tuple[SolvedTower, ...]


@dataclass(frozen=True)
class TowersQuestion:
    effort: ClassVar[int] = 2

    towers: tuple[Tower, ...]
    umlauts: bool = True
    kind: Literal["towers"] = "towers"

    def answer(self, dictionary: Dictionary) -> TowersFinding:
        return TowersFinding(tuple(self._solved(tower, dictionary) for tower in self.towers))

    def _solved(self, tower: Tower, dictionary: Dictionary) -> SolvedTower:
        words = answers_to_show(tower, dictionary, umlauts=self.umlauts)
        return SolvedTower(tower, tuple(map(Suggestion.of, words)))
