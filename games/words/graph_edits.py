"""Change a word graph without building it anew."""

from array import array
from collections.abc import Iterable, Mapping
from functools import cache

from games.rules.errors import Illegal
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, ROW, WordGraph, shared_length

MAX_ROWS = 2_000_000
"""Real words share their endings and need far fewer. Random letters would use up the memory."""
_NO_WORD = array("I", [0] * ROW)


def edited(graph: WordGraph, wanted: Mapping[str, bool]) -> WordGraph:
    """Other words share a word's rows, so those on its path are copied and the copies changed.

    >>> list(edited(WordGraph.of(["BATS", "CATS"]), {"CAT": True, "BATS": False}))
    ['CAT', 'CATS']
    """
    cells = array("I")
    cells.frombytes(memoryview(graph.cells).cast("B"))  # type: ignore[arg-type]
    # A hash table of the new rows' offsets. As a dict it would be twice the size of the rows.
    slots = array("I", [0]) * (2 * min(sum(map(len, wanted)), MAX_ROWS) + 1)

    def offset_of(row: "array[int]") -> int:
        if row == _NO_WORD:
            return 0  # So that no search runs into a dead end.
        slot = hash(row.tobytes()) % len(slots)
        while (offset := slots[slot]) and cells[offset : offset + ROW] != row:
            slot = (slot + 1) % len(slots)
        if not offset:
            if len(cells) >= MAX_ROWS * ROW:
                raise Illegal("too_varied")
            offset = slots[slot] = len(cells)
            cells.extend(row)
        return offset

    path, previous = [cells[ROOT : ROOT + ROW]], ""
    for word in [*sorted(wanted), ""]:
        shared = shared_length(previous, word)
        for letter in reversed(previous[shared:]):
            row = path.pop()
            path[-1][COLUMN[letter]] = offset_of(row)
        for letter in word[shared:]:
            child = path[-1][COLUMN[letter]]
            path.append(cells[child : child + ROW])
        path[-1][ENDS_WORD] = wanted.get(word, False)
        previous = word
    cells[ROOT : ROOT + ROW] = path[0]
    return WordGraph(cells)


def fits(words: Iterable[str], rows: int) -> bool:
    """Whether the words take at most about so many rows, judged without building them.

    Each beginning that words share counts as a row, and so does each distinct ending after it.

    >>> fits(["CATS", "CATFISH"], 7), fits(["CATS", "CATFISH", "DOGS"], 7)
    (True, False)
    """
    endings: set[int] = set()
    previous, before = "", 0
    for word in [*sorted(words), ""]:
        shared = shared_length(previous, word)
        if shared > before:
            rows, before = rows - (shared - before), shared
        for start in range(before + 1, len(previous) + 1):
            if (ending := hash(previous[start:])) in endings:
                break
            endings.add(ending)
        if len(endings) > rows:
            return False
        previous, before = word, shared
    return True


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
