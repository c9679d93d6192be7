"""The colour code and the box of stones."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

from games.rules.errors import Illegal

Colour = Literal["green", "yellow", "brown", "blue", "black", "pink", "red"]
Tower = tuple[Colour, ...]
"""Top stone first."""
Box = Mapping[Colour, int]

LETTERS: dict[Colour, str] = {
    "green": "ABC",
    "yellow": "DEF",
    "brown": "GHI",
    "blue": "KLM",
    "black": "NOP",
    "pink": "RST",
    "red": "UVWZ",
}
COLOUR_OF: dict[str, Colour] = {
    letter: colour for colour, letters in LETTERS.items() for letter in letters
}
STONES_PER_COLOUR = 4
FULL_BOX: Box = dict.fromkeys(LETTERS, STONES_PER_COLOUR)


def box_without(stones: Iterable[Colour], box: Box = FULL_BOX) -> dict[Colour, int]:
    used = Counter(stones)
    return {colour: box[colour] - used[colour] for colour in LETTERS}


def fits_in(tower: Tower, box: Box = FULL_BOX) -> bool:
    return min(box_without(tower, box).values()) >= 0


def tower_for(key: str, box: Box = FULL_BOX) -> Tower:
    """The stones for a folded word, taken from the box.

    >>> tower_for("TASSE")
    ('pink', 'green', 'pink', 'pink', 'yellow')
    """
    for letter in key:
        if letter not in COLOUR_OF:
            raise Illegal("no_stone", letter=letter)
    tower = tuple(COLOUR_OF[letter] for letter in key)
    for colour, needed in Counter(tower).items():
        if needed > box[colour]:
            raise Illegal("box_short", colour=colour, needed=needed, left=box[colour])
    return tower
