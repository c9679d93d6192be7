"""The words that would have scored most, judged only on what showed of the tray."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.dictionary import Dictionary, Word
from games.rules.stack_spell.bonuses import Bonuses
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.grid import Path
from games.rules.stack_spell.tiles import Tile
from games.rules.stack_spell.tray import Cell, Haul
from games.rules.word_graph import WordGraph


@dataclass(frozen=True)
class BestWords:
    everyday: Haul | None
    of_all: Haul | None
    """The everyday word again, unless a rarer one scores more. Never an offensive word."""


def best_words(cells: Sequence[Cell], bonuses: Bonuses, dictionary: Dictionary) -> BestWords:
    """Of words that score alike, the most familiar."""
    offers = [
        (_haul(word, path, cells, bonuses), word)
        for key, path in find_paths([cell.letter for cell in cells], dictionary.accepted)
        if (word := dictionary.word(key)) and not word.offensive
    ]
    offers.sort(key=lambda offer: (offer[0].points, offer[1].familiarity), reverse=True)
    return BestWords(
        everyday=next((haul for haul, word in offers if word.featured), None),
        of_all=next((haul for haul, _ in offers), None),
    )


def best_way(word: Word, cells: Sequence[Cell], bonuses: Bonuses) -> Haul | None:
    """None if the tiles do not spell it."""
    paths = find_paths([cell.letter for cell in cells], WordGraph.of([word.key]))
    hauls = (_haul(word, path, cells, bonuses) for _, path in paths)
    return max(hauls, key=lambda haul: haul.points, default=None)


def _haul(word: Word, path: Path, cells: Sequence[Cell], bonuses: Bonuses) -> Haul:
    traced = (cells[cell] for cell in path)
    tiles = tuple(Tile(top.letter, top.colour) for top in traced if top.letter and top.colour)
    won = bonuses.met_by(word.key, [tile.colour for tile in tiles])
    return Haul(word.key, word.spellings[0], path, tiles, won, len(tiles) + won.count)
