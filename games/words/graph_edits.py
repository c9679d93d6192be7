"""Change a word graph without building it anew."""

from array import array
from collections.abc import Mapping
from functools import cache
from os.path import commonprefix

from games.rules.errors import Illegal
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, ROW, WordGraph

MOST_ROWS = 2_000_000
"""Real words share their endings and need far fewer. Random letters would use up the memory."""


def edited(graph: WordGraph, wanted: Mapping[str, bool]) -> WordGraph:
    """Other words share a word's rows, so those on its path are copied and the copies changed.

    >>> list(edited(WordGraph.of(["BATS", "CATS"]), {"CAT": True, "BATS": False}))
    ['CAT', 'CATS']
    """
    cells = array("I")
    cells.frombytes(memoryview(graph.cells).cast("B"))  # type: ignore[arg-type]
    # A row that leads to no word becomes row 0, so that no search runs into a dead end.
    offsets = {cells[:ROW].tobytes(): 0}
    path, previous = [cells[ROOT : ROOT + ROW]], ""
    for word in [*sorted(wanted), ""]:
        shared = len(commonprefix((previous, word)))  # noqa: RUF071 - letters, not paths
        for letter in reversed(previous[shared:]):
            row = path.pop()
            offset = path[-1][COLUMN[letter]] = offsets.setdefault(row.tobytes(), len(cells))
            if offset == len(cells):
                cells.extend(row)
        if len(cells) > MOST_ROWS * ROW:
            raise Illegal("too_varied")
        for letter in word[shared:]:
            child = path[-1][COLUMN[letter]]
            path.append(cells[child : child + ROW])
        path[-1][ENDS_WORD] = wanted.get(word, False)
        previous = word
    cells[ROOT : ROOT + ROW] = path[0]
    return WordGraph(cells)


def count_words(graph: WordGraph) -> int:
    """
    >>> count_words(WordGraph.of(["BAT", "BATS", "CAT"]))
    3
    """
    cells = graph.cells

    @cache
    def below(node: int) -> int:
        children = filter(None, cells[node : node + ENDS_WORD])
        return cells[node + ENDS_WORD] + sum(map(below, children))

    return below(ROOT)
