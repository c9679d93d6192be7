"""The moves on a tray that differ in what they take."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.rules.stack_spell.bonuses import Bonuses
from games.rules.stack_spell.grid import Path
from games.rules.stack_spell.mode import StackSpellView


@dataclass(frozen=True)
class Move:
    word: str
    path: Path
    cells: frozenset[int]
    """The cells that lose a tile."""
    bonuses: Bonuses

    @property
    def points(self) -> int:
        return len(self.cells) + self.bonuses.count


def distinct_moves(paths: Iterable[tuple[str, Path]], view: StackSpellView) -> list[Move]:
    """The best-scoring first. Of words that take the same, only the first is kept."""
    moves: dict[tuple[frozenset[int], Bonuses], Move] = {}
    for word, path in paths:
        colours = {cell: colour for cell in path if (colour := view.tray[cell].colour)}
        move = Move(word, path, frozenset(colours), view.bonuses.met_by(word, colours.values()))
        moves.setdefault((move.cells, move.bonuses), move)
    return sorted(moves.values(), key=lambda move: -move.points)
