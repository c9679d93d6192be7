"""A beam search for featured words that take a whole tray, bonuses and all."""

from collections.abc import Iterator
from functools import cache, partial
from heapq import nsmallest
from typing import NamedTuple

from games.rules.dictionary import Dictionary
from games.rules.stack_spell.actions import PlayWord
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.grid import MIDDLE, STAR, Path
from games.rules.stack_spell.tray import Tray
from puzzles.generators.familiarity import rarity

BEAM_WIDTH = 30
RARITY_WEIGHT = 4


class _Position(NamedTuple):
    """What is left of each stack and each bonus pile. Far cheaper to copy and hash than a Tray."""

    heights: tuple[int, ...]
    lengths: int
    letters: int
    colours: int


class _Line(NamedTuple):
    rarity: float
    moves: tuple[tuple[str, Path], ...]


def find_perfect_line(
    tray: Tray, dictionary: Dictionary, width: int = BEAM_WIDTH
) -> tuple[PlayWord, ...] | None:
    """Well-known words are preferred. None if this search finds no line; a wider one might."""
    piles = tray.bonuses.heights
    start = _Position(tuple(map(len, tray.stacks)), piles.length, piles.letter, piles.colour)
    cleared = _Position((0,) * len(tray.stacks), 0, 0, 0)
    rarity_of = cache(partial(rarity, dictionary))
    beam = [(start, _Line(0, ()))]
    while beam:
        reached: dict[_Position, _Line] = {}
        for position, line in beam:
            for word, path, after in _moves(tray, position, dictionary):
                total = line.rarity + rarity_of(word)
                if after not in reached or total < reached[after].rarity:
                    reached[after] = _Line(total, (*line.moves, (word, path)))
        if cleared in reached:
            return tuple(PlayWord(word, path) for word, path in reached[cleared].moves)
        beam = nsmallest(width, reached.items(), key=lambda entry: _cost(*entry))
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
    for word, path in find_paths(shown, dictionary.featured):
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


def _cost(position: _Position, line: _Line) -> float:
    """Length bonuses are the hardest to win, and a tall stack is the likeliest to be stranded."""
    bonuses = 4 * position.lengths + 2 * position.letters + position.colours
    stacks = sum(height * height for height in position.heights) / 10
    return bonuses + stacks + RARITY_WEIGHT * line.rarity
