"""The bot for the classic game."""

from games.bots.code_stack.guessing_race import GuessingBot
from games.rules.code_stack.classic import ClassicOptions, ClassicView


class ClassicBot(GuessingBot[ClassicOptions, ClassicView]):
    """Builds when it is the builder, and otherwise races."""
