"""The wait before a live match's first clock, until everyone has its page open."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

PATIENCE = timedelta(minutes=5)
"""After this, those who are there may call the match off."""
LONGEST_WAIT = timedelta(hours=1)
ROLL_CALL = timedelta(seconds=5)
"""If the last player comes later than this after the call, the others must confirm again."""


@dataclass(frozen=True)
class Gathering:
    people: tuple[int, ...]
    """The seats that play in a browser. Bots and API clients are never waited for."""
    away: tuple[int, ...]
    called_at: datetime
    until: datetime
    """When patience runs out, and after that when the match calls itself off."""
    overdue: bool = False

    @classmethod
    def call(cls, people: tuple[int, ...], now: datetime, here: int | None = None) -> "Gathering":
        return cls(people, tuple(seat for seat in people if seat != here), now, now + PATIENCE)

    def after_arrival(self, seat: int, now: datetime) -> "Gathering":
        people = tuple(sorted({*self.people, seat}))
        away = tuple(other for other in self.away if other != seat)
        if not away and now - self.called_at > ROLL_CALL:
            return self.call(people, now, here=seat)
        return replace(self, people=people, away=away)

    def without(self, seats: tuple[int, ...]) -> "Gathering":
        people = tuple(seat for seat in self.people if seat not in seats)
        return replace(self, people=people, away=tuple(s for s in self.away if s in people))

    def out_of_patience(self) -> "Gathering":
        return replace(self, overdue=True, until=self.called_at + LONGEST_WAIT)
