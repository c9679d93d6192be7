"""The bot for Puzzle Duel."""

from games.bots.code_stack.guessing_race import GuessingBot
from games.rules.code_stack.duel import GRACE, DuelOptions, DuelView


class DuelBot(GuessingBot[DuelOptions, DuelView]):
    @property
    def seconds_per_tower(self) -> int:
        """A late answer may still save the second point."""
        return super().seconds_per_tower + (GRACE.seconds if self.options.timed else 0)
