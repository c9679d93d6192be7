"""Every word that can be traced on the visible tiles."""

from collections.abc import Sequence
from functools import cache

from games.rules.stack_spell.grid import CELLS, SHORTEST_WORD, STAR, Path, touch
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, WordGraph

# The next cell, the path that ends there if it is long enough for a word, and the steps beyond.
_Steps = tuple[tuple[int, Path | None, "_Steps"], ...]
# The letters, each with its column in the graph, that a cell can stand for.
_READINGS: dict[str | None, tuple[tuple[str, int], ...]] = {
    None: (),
    STAR: tuple(COLUMN.items()),
    **{letter: ((letter, column),) for letter, column in COLUMN.items()},
}


def _steps_after(path: Path) -> _Steps:
    paths = [(*path, c) for c in CELLS if c not in path and (not path or touch(path[-1], c))]
    return tuple((p[-1], p if len(p) >= SHORTEST_WORD else None, _steps_after(p)) for p in paths)


@cache
def _all_paths() -> _Steps:
    """The grid's 10,305 paths as a tree, so that a search never tracks the cells it has used."""
    return _steps_after(())


def find_paths(letters: Sequence[str | None], graph: WordGraph) -> list[tuple[str, Path]]:
    """Each word with each of its paths, in a fixed order. `*` is the star and None a hole.

    >>> find_paths(["C", "A", "*", *[None] * 6], WordGraph.of(["CAT", "ACT"]))
    [('CAT', (0, 1, 2))]
    """
    cells = graph.cells
    readings = [_READINGS[top] for top in letters]
    found: list[tuple[str, Path]] = []

    def search(steps: _Steps, node: int, prefix: str) -> None:
        for cell, path, onward in steps:
            for letter, column in readings[cell]:
                if child := cells[node + column]:
                    word = prefix + letter
                    if path and cells[child + ENDS_WORD]:
                        found.append((word, path))
                    if onward:
                        search(onward, child, word)

    search(_all_paths(), ROOT, "")
    return found


def find_words(letters: Sequence[str | None], graph: WordGraph) -> set[str]:
    return {word for word, _ in find_paths(letters, graph)}


def any_word(letters: Sequence[str | None], graph: WordGraph) -> bool:
    """Stops at the first word, since every move asks whether the tray has ended."""
    cells = graph.cells
    readings = [_READINGS[top] for top in letters]

    def search(steps: _Steps, node: int) -> bool:
        return any(
            (path and cells[child + ENDS_WORD]) or search(onward, child)
            for cell, path, onward in steps
            for _, column in readings[cell]
            if (child := cells[node + column])
        )

    return search(_all_paths(), ROOT)
