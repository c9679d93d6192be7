"""The bot of every mode that has opponents."""

from games.bots.bot import AnyBot
from games.bots.code_stack.all_or_nothing import AllOrNothingBot
from games.bots.code_stack.bluff import BluffBot
from games.bots.code_stack.classic import ClassicBot
from games.bots.code_stack.duel import DuelBot
from games.bots.stack_spell.bot import StackSpellBot

BOTS: dict[str, type[AnyBot]] = {
    "stack_spell": StackSpellBot,
    "classic": ClassicBot,
    "duel": DuelBot,
    "all_or_nothing": AllOrNothingBot,
    "bluff": BluffBot,
}
