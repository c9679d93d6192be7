"""The words that begin with a tower's colours, followed stone by stone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from games.rules.code_stack.stones import LETTERS, Colour, Tower
from games.rules.word_graph import ALPHABET, COLUMN, ENDS_WORD, ROOT, WordGraph

_COLUMNS = {colour: [(x, COLUMN[x]) for x in letters] for colour, letters in LETTERS.items()}


@dataclass(frozen=True)
class Beginnings:
    """
    >>> graph = WordGraph.of(["ASH", "CRASH", "BRAT", "BALL"])
    >>> list(Beginnings.of(("green", "pink"), graph).then("green").words())
    ['BRAT', 'CRASH']
    """

    graph: WordGraph
    reached: list[tuple[str, int]]
    """Each beginning, with its node in the graph."""

    @classmethod
    def of(cls, tower: Tower, graph: WordGraph) -> "Beginnings":
        return reduce(Beginnings.then, tower, cls(graph, [("", ROOT)]))

    def then(self, colour: Colour) -> "Beginnings":
        cells = self.graph.cells
        reached = [
            (prefix + letter, child)
            for prefix, node in self.reached
            for letter, column in _COLUMNS[colour]
            if (child := cells[node + column])
        ]
        return Beginnings(self.graph, reached)

    def words(self) -> Iterator[str]:
        for prefix, node in self.reached:
            yield from self._words_from(prefix, node)

    def _words_from(self, prefix: str, node: int) -> Iterator[str]:
        cells = self.graph.cells
        if cells[node + ENDS_WORD]:
            yield prefix
        for letter, child in zip(ALPHABET, cells[node : node + ENDS_WORD], strict=True):
            if child:
                yield from self._words_from(prefix + letter, child)
