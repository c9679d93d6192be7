"""Stack Spell alone, on a random deal."""

from games.rules.options import NO_CLOCK
from games.rules.stack_spell.actions import Pass, PlayWord
from games.rules.stack_spell.mode import StackSpell


class StackSpellSolo(StackSpell):
    """With one seat, a pass ends the tray."""

    key = "stack_spell_solo"
    version = 1
    seat_counts = range(1, 2)
    practice = True
    fixed_options = {**NO_CLOCK, "trays": "one", "challenges": False}
    actions = (PlayWord, Pass)
