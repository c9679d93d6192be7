"""Everything that the rules need from the world outside."""

from dataclasses import dataclass
from datetime import datetime

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary


@dataclass(frozen=True)
class Context:
    now: datetime
    dictionary: Dictionary
    chance: Chance
