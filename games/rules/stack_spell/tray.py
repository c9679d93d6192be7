"""The tray: its stacks, what shows of them, and what a word takes away."""

from dataclasses import dataclass
from itertools import islice, pairwise

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.bonuses import Bonuses, BonusPiles
from games.rules.stack_spell.finder import any_word, find_words
from games.rules.stack_spell.grid import CELLS, MIDDLE, SHORTEST_WORD, STAR, Path, touch
from games.rules.stack_spell.tiles import Tile, TileColour, tile_set
from games.rules.typed_words import fold_word, not_listed, spelling_of

STACK_HEIGHT = 5
OPENING_COMMON_WORDS = 10
MAX_DEALS = 200


@dataclass(frozen=True)
class Cell:
    """What shows of a stack. The star and holes have no colour and no height."""

    letter: str | None
    colour: TileColour | None
    height: int


@dataclass(frozen=True)
class Haul:
    """A traced word and all that it takes."""

    word: str
    spelling: str
    path: Path
    tiles: tuple[Tile, ...]
    bonuses: Bonuses
    points: int


@dataclass(frozen=True)
class Tray:
    stacks: tuple[tuple[Tile, ...], ...]
    """Nine, by rows, each top tile first. The star lies under the middle one."""
    bonuses: BonusPiles

    @property
    def letters(self) -> tuple[str | None, ...]:
        return tuple(
            stack[0].letter if stack else STAR if cell == MIDDLE else None
            for cell, stack in enumerate(self.stacks)
        )

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(
            Cell(letter, stack[0].colour if stack else None, len(stack))
            for letter, stack in zip(self.letters, self.stacks, strict=True)
        )

    def has_word(self, dictionary: Dictionary) -> bool:
        return any_word(self.letters, dictionary.accepted)

    def trace(self, text: str, path: Path, dictionary: Dictionary) -> Haul:
        """What laying the text along the path would take, whether or not it is a word."""
        word = fold_word(text, dictionary)
        self._require_path(word, path)
        tiles = tuple(self.stacks[cell][0] for cell in path if self.stacks[cell])
        won = self.bonuses.tops.met_by(word, [tile.colour for tile in tiles])
        return Haul(word, word, path, tiles, won, points=len(tiles) + won.count)

    def spell(self, text: str, path: Path, dictionary: Dictionary) -> Haul:
        """Like `trace`, for a word that must be in the dictionary."""
        haul = self.trace(text, path, dictionary)
        if haul.word not in dictionary.accepted:
            raise not_listed(haul.word, dictionary)
        spelling = spelling_of(haul.word, dictionary)
        return Haul(haul.word, spelling, path, haul.tiles, haul.bonuses, haul.points)

    def without(self, haul: Haul) -> "Tray":
        stacks = tuple(
            stack[1:] if cell in haul.path else stack for cell, stack in enumerate(self.stacks)
        )
        return Tray(stacks, self.bonuses.without(haul.bonuses))

    def _require_path(self, word: str, path: Path) -> None:
        if len(word) < SHORTEST_WORD:
            raise Illegal("word_too_short", least=SHORTEST_WORD)
        if any(cell not in CELLS for cell in path):
            raise Illegal("off_the_tray")
        if len(set(path)) < len(path):
            raise Illegal("tile_repeated")
        if len(path) != len(word):
            raise Illegal("path_length", letters=len(word), tiles=len(path))
        shown = [self.letters[cell] for cell in path]
        if None in shown:
            raise Illegal("hole")
        for position, (first, second) in enumerate(pairwise(path)):
            if not touch(first, second):
                raise Illegal("tiles_apart", first=word[position], second=word[position + 1])
        for position, (letter, top) in enumerate(zip(word, shown, strict=True), start=1):
            if top not in (letter, STAR):
                raise Illegal("wrong_tile", position=position, letter=letter, tile=str(top))


def deal(dictionary: Dictionary, chance: Chance) -> Tray:
    """A full tray that opens with a fair choice of common words."""
    for _ in range(MAX_DEALS):
        tiles = iter(chance.shuffled(tile_set(dictionary.language)))
        stacks = tuple(tuple(islice(tiles, STACK_HEIGHT - (cell == MIDDLE))) for cell in CELLS)
        tray = Tray(stacks, BonusPiles.shuffled(dictionary.language, chance))
        if len(find_words(tray.letters, dictionary.common)) >= OPENING_COMMON_WORDS:
            return tray
    raise Illegal("dictionary_too_small")
