"""What the shared suite needs to know about a mode."""

from abc import ABC, abstractmethod

from games.rules.options import DAY

CLOCKS = (
    {"pace": "correspondence"},
    {"pace": "correspondence", "turn_seconds": None},
    {"pace": "correspondence", "turn_seconds": DAY},
    {"pace": "live"},
    {"pace": "live", "turn_seconds": 30},
)


class RandomPlayer(ABC):
    choices = {}
    """Values to try for each of the mode's own options."""

    @abstractmethod
    def propose(self, sight, options, dictionary, random):
        """An action, as JSON, for the sight's prompt. Mostly legal, sometimes not."""

    @abstractmethod
    def swap_secrets(self, state, viewer):
        """The state with everything changed that the viewer may not know."""
