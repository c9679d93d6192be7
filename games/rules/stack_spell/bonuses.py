"""The three piles of bonus tiles."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from games.rules.chance import Chance
from games.rules.languages import PROFILES
from games.rules.stack_spell.tiles import TILE_COLOURS, TileColour

BonusKind = Literal["length", "letter", "colour"]

LENGTHS = (3, 4, 5, 6, 7)
BONUS_LETTERS = {code: profile.bonus_letters for code, profile in PROFILES.items()}


@dataclass(frozen=True)
class Bonuses:
    """One tile of each pile, or None: the tops that show, or those that a word won."""

    length: int | None = None
    letter: str | None = None
    colour: TileColour | None = None

    @property
    def count(self) -> int:
        return (self.length is not None) + (self.letter is not None) + (self.colour is not None)

    def met_by(self, word: str, colours: Iterable[TileColour]) -> "Bonuses":
        """
        >>> Bonuses(5, "E", "red").met_by("HELPS", ["blue", "green"])
        Bonuses(length=5, letter='E', colour=None)
        """
        return Bonuses(
            length=self.length if self.length == len(word) else None,
            letter=self.letter if self.letter and self.letter in word else None,
            colour=self.colour if self.colour and self.colour in colours else None,
        )


@dataclass(frozen=True)
class PileHeights:
    length: int
    letter: int
    colour: int


@dataclass(frozen=True)
class BonusPiles:
    """Each pile top first."""

    length: tuple[int, ...]
    letter: tuple[str, ...]
    colour: tuple[TileColour, ...]

    @classmethod
    def shuffled(cls, language: str, chance: Chance) -> Self:
        return cls(
            length=tuple(chance.shuffled(LENGTHS)),
            letter=tuple(chance.shuffled(BONUS_LETTERS[language])),
            colour=tuple(chance.shuffled(TILE_COLOURS)),
        )

    @property
    def tops(self) -> Bonuses:
        return Bonuses(
            length=self.length[0] if self.length else None,
            letter=self.letter[0] if self.letter else None,
            colour=self.colour[0] if self.colour else None,
        )

    @property
    def heights(self) -> PileHeights:
        return PileHeights(len(self.length), len(self.letter), len(self.colour))

    def without(self, won: Bonuses) -> "BonusPiles":
        return BonusPiles(
            length=self.length[1:] if won.length else self.length,
            letter=self.letter[1:] if won.letter else self.letter,
            colour=self.colour[1:] if won.colour else self.colour,
        )
