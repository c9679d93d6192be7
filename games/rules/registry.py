"""Every mode that can be played."""

from games.rules.code_stack.all_or_nothing import AllOrNothing
from games.rules.code_stack.bluff import Bluff
from games.rules.code_stack.classic import Classic
from games.rules.code_stack.duel import Duel
from games.rules.code_stack.solo import Solo
from games.rules.mode import AnyMode
from games.rules.stack_spell.mode import StackSpell
from games.rules.stack_spell.solo import StackSpellSolo
from games.rules.version_1 import VERSION_1

_ALL: tuple[AnyMode, ...] = (
    StackSpell(),
    Classic(),
    Duel(),
    AllOrNothing(),
    Bluff(),
    Solo(),
    StackSpellSolo(),
)

MODES: dict[str, AnyMode] = {mode.key: mode for mode in _ALL}
"""The rules that new matches get."""

# When a mode's version goes up, its old rules stay listed here until their last review.
VERSIONS: dict[tuple[str, int], AnyMode] = {
    (mode.key, mode.version): mode for mode in (*VERSION_1, *_ALL)
}
