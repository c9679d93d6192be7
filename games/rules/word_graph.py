"""A word list as a minimal automaton in one flat array of integers.

A flat array can be mapped from a file, so every process shares one copy, and a step costs a
single index. Each node is a row: one cell per letter, holding the offset of the next row (0 for
none), then a cell that says whether a word ends here.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, Self

ALPHABET = ascii_uppercase
COLUMN = {letter: column for column, letter in enumerate(ALPHABET)}
ENDS_WORD = len(ALPHABET)
ROW = ENDS_WORD + 1
# Row 0 is all zeros, so a walk that has left the graph stays outside it.
ROOT = ROW


@dataclass(frozen=True, eq=False)
class WordGraph:
    """A set of words made of A to Z.

    >>> graph = WordGraph.of(["TASSE", "RATTE", "RAT"])
    >>> "RAT" in graph, "RATT" in graph, list(graph)
    (True, False, ['RAT', 'RATTE', 'TASSE'])
    """

    cells: Sequence[int]

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        cells = array("I", [0] * (2 * ROW))
        offsets: dict[bytes, int] = {}
        open_rows = [array("I", [0] * ROW)]

        def close_below(depth: int, word: str) -> None:
            # The words are sorted, so these rows are final and equal ones can be shared.
            while len(open_rows) > depth + 1:
                row = open_rows.pop()
                offset = offsets.setdefault(row.tobytes(), len(cells))
                if offset == len(cells):
                    cells.extend(row)
                open_rows[-1][COLUMN[word[len(open_rows) - 1]]] = offset

        previous = ""
        for word in sorted(set(words)):
            shared = shared_length(previous, word)
            close_below(shared, previous)
            open_rows.extend(array("I", [0] * ROW) for _ in word[shared:])
            open_rows[-1][ENDS_WORD] = 1
            previous = word
        close_below(0, previous)
        cells[ROOT : ROOT + ROW] = open_rows[0]
        return cls(cells)

    def __contains__(self, word: Any) -> bool:
        node = ROOT
        for letter in word:
            if letter not in COLUMN:
                return False
            node = self.cells[node + COLUMN[letter]]
        return bool(self.cells[node + ENDS_WORD])

    def __iter__(self) -> Iterator[str]:
        return self.starting_with(())

    def matching(self, pattern: Sequence[str]) -> list[str]:
        """Words that take each letter from the pattern's group at that place, sorted.

        >>> WordGraph.of(["CAT", "BAT", "BATH"]).matching(["ABC", "ABC", "RST"])
        ['BAT', 'CAT']
        """
        return [word for word, node in self._walk(pattern) if self.cells[node + ENDS_WORD]]

    def starting_with(self, pattern: Sequence[str]) -> Iterator[str]:
        """Words whose beginning matches the pattern, sorted."""
        pending = self._walk(pattern)[::-1]
        while pending:
            word, node = pending.pop()
            row = self.cells[node : node + ROW]
            if row[ENDS_WORD]:
                yield word
            pending.extend(
                (word + ALPHABET[column], row[column])
                for column in reversed(range(ENDS_WORD))
                if row[column]
            )

    def _walk(self, pattern: Sequence[str]) -> list[tuple[str, int]]:
        reached = [("", ROOT)]
        for group in pattern:
            reached = [
                (prefix + letter, child)
                for prefix, node in reached
                for letter in sorted(group)
                if (child := self.cells[node + COLUMN[letter]])
            ]
        return reached


def shared_length(first: str, second: str) -> int:
    length = 0
    for mine, theirs in zip(first, second, strict=False):
        if mine != theirs:
            break
        length += 1
    return length
