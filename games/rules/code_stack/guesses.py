"""One solver's guesses at one tower, limited so that trying every word does not pay."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games.rules.code_stack.towers import Guess
from games.rules.errors import Illegal

MOST_PER_SECOND = 2
MOST_GUESSES = 40


@dataclass(frozen=True)
class Guesses:
    count: int = 0
    last: Guess | None = None
    recent: tuple[datetime, ...] = ()

    @property
    def left(self) -> int:
        return MOST_GUESSES - self.count

    def add(self, guess: Guess, now: datetime) -> "Guesses":
        if len(self.recent) == MOST_PER_SECOND and now - self.recent[0] < timedelta(seconds=1):
            raise Illegal("too_fast")
        return Guesses(self.count + 1, guess, (*self.recent, now)[-MOST_PER_SECOND:])
