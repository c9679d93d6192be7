"""The 44 letter tiles of each language."""

from dataclasses import dataclass
from itertools import cycle
from typing import Literal, get_args

from games.rules.languages import PROFILES

TileColour = Literal["red", "blue", "yellow", "green", "white"]
TILE_COLOURS: tuple[TileColour, ...] = get_args(TileColour)


@dataclass(frozen=True)
class Tile:
    letter: str
    colour: TileColour


def tile_set(language: str) -> tuple[Tile, ...]:
    return tuple(map(Tile, PROFILES[language].tiles, cycle(TILE_COLOURS)))
