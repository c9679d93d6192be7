"""Guessing at what lies buried, from what everyone has seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import TypeVar

from games.rules.chance import Chance
from games.rules.stack_spell.bonuses import BONUS_LETTERS, LENGTHS, BonusPiles
from games.rules.stack_spell.mode import StackSpellView
from games.rules.stack_spell.tiles import TILE_COLOURS, Tile, tile_set
from games.rules.stack_spell.tray import Tray

T = TypeVar("T")


def imagine_tray(view: StackSpellView, language: str, chance: Chance) -> Tray:
    """A tray that looks like the real one, with the unseen tiles in a random order."""
    turns = (turn for turn in view.turns if turn.tray_number == view.tray_number and turn.scored)
    hauls = [turn.haul for turn in turns if turn.haul]
    tops = [Tile(c.letter, c.colour) if c.letter and c.colour else None for c in view.tray]
    seen = [*tops, *(tile for haul in hauls for tile in haul.tiles)]
    buried = cycle(chance.shuffled(_without(tile_set(language), seen)))
    stacks = tuple(
        (top, *islice(buried, cell.height - 1)) if top else ()
        for top, cell in zip(tops, view.tray, strict=True)
    )

    def pile(whole: Sequence[T], top: T | None, won: Iterable[T | None]) -> tuple[T, ...]:
        return () if top is None else (top, *chance.shuffled(_without(whole, [top, *won])))

    showing, taken = view.bonuses, [haul.bonuses for haul in hauls]
    piles = BonusPiles(
        length=pile(LENGTHS, showing.length, (won.length for won in taken)),
        letter=pile(BONUS_LETTERS[language], showing.letter, (won.letter for won in taken)),
        colour=pile(TILE_COLOURS, showing.colour, (won.colour for won in taken)),
    )
    return Tray(stacks, piles)


def _without(whole: Sequence[T], seen: Iterable[T | None]) -> list[T]:
    left = Counter(whole)
    left.subtract(item for item in seen if item is not None)
    return list(left.elements())
