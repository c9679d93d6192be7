"""The 44 letter tiles of each language."""

from dataclasses import dataclass
from itertools import cycle
from typing import Literal, get_args

TileColour = Literal["red", "blue", "yellow", "green", "white"]
TILE_COLOURS: tuple[TileColour, ...] = get_args(TileColour)

# Vowels come first, so that colours dealt in turn spread evenly over vowels and consonants.
_LETTERS = {
    "en": "EEEEEEAAAAIIIOOOUU" + "SSSTTTRRRNNNLLDDBCFGHKMPWY",
    "de": "EEEEEEEAAAAIIIOOUU" + "SSSTTTRRRNNNNLLHHBCDFGKMPW",
}


@dataclass(frozen=True)
class Tile:
    letter: str
    colour: TileColour


def tile_set(language: str) -> tuple[Tile, ...]:
    return tuple(map(Tile, _LETTERS[language], cycle(TILE_COLOURS)))
