"""Greedy play on a tray whose tiles are all known."""

from dataclasses import dataclass, field

from games.bots.stack_spell.moves import Move
from games.bots.stack_spell.word_cells import STAR_AS_BONUS, word_cells
from games.rules.chance import Chance
from games.rules.stack_spell.bonuses import Bonuses
from games.rules.stack_spell.grid import CELLS
from games.rules.stack_spell.tray import Tray
from games.rules.word_graph import WordGraph

NODES_PER_TURN = 40
"""What playing a turn costs, beside the search for its words."""
LAST_TURN_WEIGHT = 0.5
"""A play-out that is cut short would favour whoever happened to move last."""

_ALL_CELLS = STAR_AS_BONUS - 1


@dataclass
class Playouts:
    """The play-outs of one decision. They share what they find, and count their nodes."""

    graph: WordGraph
    players: int
    chance: Chance
    nodes: int = 0
    _found: dict[object, list[int]] = field(default_factory=dict)

    def lead(self, tray: Tray, move: Move, turns: int) -> float:
        """What the move and so many greedy turns after it gain over the average rival."""
        lead = float(move.points)
        cells, won = sum(1 << cell for cell in move.cells), move.bonuses
        for turn in range(1, turns + 1):
            stacks = [s[1:] if cells >> cell & 1 else s for cell, s in enumerate(tray.stacks)]
            tray = Tray(tuple(stacks), tray.bonuses.without(won))
            points, cells, won = self._greediest(tray)
            if not points:
                break
            share = 1 if turn % self.players == 0 else -1 / (self.players - 1)
            lead += points * share * (LAST_TURN_WEIGHT if turn == turns else 1)
        return lead

    def _greediest(self, tray: Tray) -> tuple[int, int, Bonuses]:
        """The points, cells and bonuses of one of the best-scoring words."""
        tops = tray.bonuses.tops
        tiles, letter, colour = 0, STAR_AS_BONUS, 0
        for cell in CELLS:
            if stack := tray.stacks[cell]:
                tiles |= 1 << cell
                letter |= (stack[0].letter == tops.letter) << cell
                colour |= (stack[0].colour == tops.colour) << cell
        words = self._words(tray.letters, tops.letter)
        if not words:
            return 0, 0, Bonuses()
        points = [
            (word & tiles).bit_count()
            + ((word & _ALL_CELLS).bit_count() == tops.length)
            + (word & letter > 0)
            + (word & colour > 0)
            for word in words
        ]
        most = max(points)
        word = self.chance.choice([w for w, p in zip(words, points, strict=True) if p == most])
        won = Bonuses(
            length=tops.length if (word & _ALL_CELLS).bit_count() == tops.length else None,
            letter=tops.letter if word & letter else None,
            colour=tops.colour if word & colour else None,
        )
        return most, word, won

    def _words(self, letters: tuple[str | None, ...], bonus: str | None) -> list[int]:
        self.nodes += NODES_PER_TURN
        words = self._found.get((letters, bonus))
        if words is None:
            words, nodes = word_cells(letters, bonus, self.graph)
            self._found[letters, bonus] = words
            self.nodes += nodes
        return words
