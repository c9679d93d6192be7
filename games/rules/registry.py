"""Every mode that can be played."""

from games.rules.mode import AnyMode
from games.rules.stack_spell.mode import StackSpell

_ALL: tuple[AnyMode, ...] = (StackSpell(),)

MODES: dict[str, AnyMode] = {mode.key: mode for mode in _ALL}
"""The rules that new matches get."""

# When a mode's version goes up, its old rules stay listed here until their last match ends.
VERSIONS: dict[tuple[str, int], AnyMode] = {(mode.key, mode.version): mode for mode in _ALL}
