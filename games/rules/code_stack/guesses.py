"""One solver's guesses at one tower, limited so that trying every word does not pay."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated

from games.rules.code_stack.towers import Guess
from games.rules.codec import OMIT_EMPTY
from games.rules.errors import Illegal

MAX_PER_SECOND = 2
MAX_GUESSES = 40


@dataclass(frozen=True)
class Guesses:
    count: int = 0
    last: Guess | None = None
    recent: tuple[datetime, ...] = ()
    tried: Annotated[tuple[str, ...], OMIT_EMPTY] = ()
    """Trying one of these again uses up no guess."""

    @property
    def left(self) -> int:
        return MAX_GUESSES - self.count

    def add(self, guess: Guess, now: datetime) -> "Guesses":
        if len(self.recent) == MAX_PER_SECOND and now - self.recent[0] < timedelta(seconds=1):
            raise Illegal("too_fast")
        recent = (*self.recent, now)[-MAX_PER_SECOND:]
        if guess.word in self.tried:
            return Guesses(self.count, guess, recent, self.tried)
        return Guesses(self.count + 1, guess, recent, (*self.tried, guess.word))
