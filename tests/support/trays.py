"""Trays drawn as text."""

from games.rules.stack_spell.bonuses import BonusPiles
from games.rules.stack_spell.grid import CELLS, MIDDLE
from games.rules.stack_spell.tiles import TILE_COLOURS, Tile
from games.rules.stack_spell.tray import Tray


def tray_of(drawing, *, length=(), letter="", colour=()):
    """Nine stacks by rows, each top tile first. `.` is a hole and `*` the bare star.

    Tiles are white unless the stack names a colour. The keywords are the bonus piles.

    >>> tray_of("HA:red E . / . * . / . . .").letters[:5]
    ('H', 'E', None, None, '*')
    """
    stacks = drawing.replace("/", " ").split()
    assert len(stacks) == len(CELLS), "a tray has nine cells"
    assert stacks[MIDDLE] != ".", "under the middle stack lies the star"
    piles = BonusPiles(tuple(length), tuple(letter), tuple(colour))
    return Tray(tuple(map(_stack, stacks)), piles)


def drawing_of(cells):
    """The tiles that show, as `STR/EAE/DLP`."""
    letters = "".join(cell.letter or "." for cell in cells)
    return "/".join((letters[:3], letters[3:6], letters[6:]))


def _stack(text):
    letters, _, colour = text.partition(":")
    assert colour in ("", *TILE_COLOURS)
    return tuple(Tile(letter, colour or "white") for letter in letters.strip(".*"))
