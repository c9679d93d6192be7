"""Build a tray around an editor's words: first the perfect line, then the stacks beneath it.

The tiles and bonuses are those of any other tray. Only their order is chosen.
"""

from collections.abc import Container, Sequence
from typing import TypeVar

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.actions import PlayWord
from games.rules.stack_spell.bonuses import BONUS_LETTERS, LENGTHS, BonusPiles
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.grid import CELLS, MIDDLE, Path, touch
from games.rules.stack_spell.tiles import TILE_COLOURS, Tile, tile_set
from games.rules.stack_spell.tray import OPENING_COMMON_WORDS, STACK_HEIGHT, Tray
from puzzles.generators.tile_budget import (
    TILES_ON_THE_STAR,
    Share,
    filled_up,
    fillers_of,
    ways_to_share,
)
from puzzles.generators.trays import shows_offensive_word
from puzzles.rules.tray import DailyTray, PerfectLine

T = TypeVar("T")

MAX_LINES = 1500
LAYOUTS_PER_LINE = 60
RING = tuple(cell for cell in CELLS if cell != MIDDLE)


def compose_tray(words: Sequence[str], dictionary: Dictionary, chance: Chance) -> DailyTray:
    """The words are folded and not offensive. Raises Illegal if no tray is found."""
    ways, fillers = ways_to_share(words, dictionary.language), fillers_of(dictionary, chance)
    for _ in range(MAX_LINES):
        shares = filled_up(chance.choice(ways), fillers, dictionary.language, chance)
        for _ in range(LAYOUTS_PER_LINE if shares else 0):
            puzzle = _laid_out(shares, words, dictionary.language, chance)
            if puzzle and _opens_well(puzzle.content, dictionary):
                return puzzle
    raise Illegal("no_tray_found")


def _opens_well(tray: Tray, dictionary: Dictionary) -> bool:
    choice = len(find_words(tray.letters, dictionary.common))
    return choice >= OPENING_COMMON_WORDS and not shows_offensive_word(tray, dictionary)


def _laid_out(
    shares: Sequence[Share], featured: Sequence[str], language: str, chance: Chance
) -> DailyTray | None:
    # Four plain words dig out the star, and the longest need the middle most.
    plain = [share for share in shares if share.star is None]
    by_length = sorted(plain, key=lambda share: -len(share.word) - chance.below(4))
    diggers = by_length[:TILES_ON_THE_STAR]
    # The editor's words come as early as they can, where the most players will meet them.
    order = chance.shuffled(shares)
    order.sort(key=lambda share: (share.star is not None, share.word not in featured))

    room = dict.fromkeys(RING, STACK_HEIGHT)
    paths: dict[Share, Path] = {}
    for share in sorted(order, key=lambda share: -len(share.word)):
        middle_at = chance.below(len(share.word)) if share in diggers else share.star
        if not (path := _path((), len(share.word), middle_at, room, chance)):
            return None
        paths[share] = path
        room = {cell: height - (cell in path) for cell, height in room.items()}

    spare = chance.shuffled(tile_set(language))
    stacks: list[list[Tile]] = [[] for _ in CELLS]
    colours: list[set[str]] = []
    for share in order:
        colours.append(set())
        for at, cell in enumerate(paths[share]):
            if at != share.star:
                tile = next(tile for tile in spare if tile.letter == share.word[at])
                spare.remove(tile)
                stacks[cell].append(tile)
                colours[-1].add(tile.colour)

    piles = BonusPiles(
        length=_pile(LENGTHS, [{len(share.word)} for share in order], chance),
        letter=_pile(BONUS_LETTERS[language], [set(share.word) for share in order], chance),
        colour=_pile(TILE_COLOURS, colours, chance),
    )
    if not (piles.length and piles.letter and piles.colour):
        return None
    line = tuple(PlayWord(share.word, paths[share]) for share in order)
    return DailyTray(Tray(tuple(map(tuple, stacks)), piles), PerfectLine(line))


def _path(
    start: Path, length: int, middle_at: int | None, room: dict[int, int], chance: Chance
) -> Path | None:
    """Over the stacks with the most room, so that none is left for last."""
    if len(start) == length:
        return start
    roomiest = sorted(chance.shuffled(RING), key=lambda cell: -room[cell])
    for cell in [MIDDLE] if len(start) == middle_at else filter(room.get, roomiest):
        free = cell not in start and (not start or touch(start[-1], cell))
        if free and (path := _path((*start, cell), length, middle_at, room, chance)):
            return path
    return None


def _pile(bonuses: Sequence[T], met: Sequence[Container[object]], chance: Chance) -> tuple[T, ...]:
    """The bonuses in an order in which these words win them all, or else ()."""
    left, pile = chance.shuffled(bonuses), []
    for by_word in met:
        if won := [bonus for bonus in left if bonus in by_word]:
            pile.append(won[0])
            left.remove(won[0])
    return () if left else tuple(pile)
