"""Which sets of cells spell some word, each set as the bits of an integer.

Looking ahead needs no letters and no paths, and is several times faster without them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from games.rules.stack_spell.grid import CELLS, MIDDLE, SHORTEST_WORD, STAR, touch
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, WordGraph

STAR_AS_BONUS = 1 << len(CELLS)
"""Set when the star stands for the bonus letter."""

# The next cell, the cells so far if they are enough for a word, and the steps beyond.
_Steps = tuple[tuple[int, int, "_Steps"], ...]


@cache
def _steps(last: int | None, used: int) -> _Steps:
    onward = [c for c in CELLS if not used >> c & 1 and (last is None or touch(last, c))]
    enough = used.bit_count() + 1 >= SHORTEST_WORD
    return tuple((c, (used | 1 << c) * enough, _steps(c, used | 1 << c)) for c in onward)


def word_cells(
    letters: Sequence[str | None], bonus: str | None, graph: WordGraph
) -> tuple[list[int], int]:
    """The sets, and how many nodes it took to find them.

    >>> graph = WordGraph.of(["CAT", "CAB"])
    >>> list(map(bin, word_cells(["C", "A", None, None, "*", *[None] * 4], "T", graph)[0]))
    ['0b10011', '0b1000010011']
    """
    search = _Search(
        graph.cells,
        columns=[COLUMN.get(letter or "", -1) for letter in letters],
        star=MIDDLE if letters[MIDDLE] == STAR else None,
        bonus=bonus,
    )
    search.before_star(_steps(None, 0), ROOT)
    return sorted(search.found - {0}), search.nodes


@dataclass(slots=True)
class _Search:
    cells: Sequence[int]
    columns: list[int]
    """By cell; negative for a hole or the star."""
    star: int | None
    bonus: str | None
    found: set[int] = field(default_factory=set)
    nodes: int = 0

    def before_star(self, steps: _Steps, node: int) -> None:
        self.nodes += 1
        cells, columns = self.cells, self.columns
        for cell, used, onward in steps:
            if (column := columns[cell]) >= 0:
                if child := cells[node + column]:
                    if cells[child + ENDS_WORD]:
                        self.found.add(used)
                    self.before_star(onward, child)
            elif cell == self.star:
                children = list(filter(None, cells[node : node + ENDS_WORD]))
                as_bonus = cells[node + COLUMN[self.bonus]] if self.bonus else 0
                self.past_star(used, onward, children, as_bonus)

    def past_star(self, used: int, steps: _Steps, nodes: list[int], as_bonus: int) -> None:
        """Follows every letter that the star could be in one walk."""
        self.nodes += 2
        cells, columns = self.cells, self.columns
        if used and cells[as_bonus + ENDS_WORD]:
            self.found.add(used | STAR_AS_BONUS)
        if used not in self.found and [node for node in nodes if cells[node + ENDS_WORD]]:
            self.found.add(used)
        for cell, longer, onward in steps:
            column = columns[cell]
            if column >= 0 and (children := [c for node in nodes if (c := cells[node + column])]):
                self.past_star(longer, onward, children, cells[as_bonus + column])
