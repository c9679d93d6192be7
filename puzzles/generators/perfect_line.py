"""A beam search for common words that take a whole tray, bonuses and all."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from games.rules.dictionary import Dictionary
from games.rules.stack_spell.actions import PlayWord
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.grid import MIDDLE, STAR, Path
from games.rules.stack_spell.tray import Tray

BEAM_WIDTH = 40
VOWELS = "AEIOU"
W = [3.0, 3.0, 1.0, 0.5, 1.0]


class _Position(NamedTuple):
    """What is left of each stack and each bonus pile. Far cheaper to copy and hash than a Tray."""

    heights: tuple[int, ...]
    lengths: int
    letters: int
    colours: int


_Line = tuple[tuple[str, Path], ...]


def find_perfect_line(
    tray: Tray, dictionary: Dictionary, width: int = BEAM_WIDTH
) -> tuple[PlayWord, ...] | None:
    """None when this search finds none; a wider one still might."""
    piles = tray.bonuses.heights
    start = _Position(tuple(map(len, tray.stacks)), piles.length, piles.letter, piles.colour)
    cleared = _Position((0,) * len(tray.stacks), 0, 0, 0)
    beam: dict[_Position, _Line] = {start: ()}
    while beam:
        reached: dict[_Position, _Line] = {}
        for position, line in beam.items():
            for word, path, after in _moves(tray, position, dictionary):
                if after not in reached:
                    reached[after] = (*line, (word, path))
            if cleared in reached:
                return tuple(PlayWord(word, path) for word, path in reached[cleared])
        beam = {position: reached[position] for position in nlargest(width, reached, key=_promise)}
    return None


def _moves(
    tray: Tray, position: _Position, dictionary: Dictionary
) -> Iterator[tuple[str, Path, _Position]]:
    heights, lengths, letters, colours = position
    tops = [
        stack[-left] if left else None for stack, left in zip(tray.stacks, heights, strict=True)
    ]
    shown = [top.letter if top else STAR if at == MIDDLE else None for at, top in enumerate(tops)]
    length = tray.bonuses.length[-lengths] if lengths else None
    letter = tray.bonuses.letter[-letters] if letters else None
    colour = tray.bonuses.colour[-colours] if colours else None
    coloured = {cell for cell, top in enumerate(tops) if top and top.colour == colour}
    for word, path in find_paths(shown, dictionary.common):
        left = list(heights)
        for cell in path:
            if left[cell]:
                left[cell] -= 1
        yield (
            word,
            path,
            _Position(
                tuple(left),
                lengths - (len(word) == length),
                letters - (letter is not None and letter in word),
                colours - (not coloured.isdisjoint(path)),
            ),
        )


def _promise(position: _Position) -> float:
    heights, lengths, letters, colours = position
    return -(4 * lengths + 2 * letters + colours) - sum(h * h for h in heights) / 10
