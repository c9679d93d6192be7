"""The race clock. Each solver has their own, so one rule serves both paces."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Literal, Self

from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.towers import Guess

AttemptOutcome = Literal[
    "solved",
    "handed_in",
    "gave_up",
    "out_of_guesses",
    "out_of_time",
    "beaten",  # Someone faster made the rest of the attempt pointless.
    "missed",  # Built no tower in time, and sits the round out.
    "left",
    "cut_short",  # The round became void.
]


@dataclass(frozen=True)
class Attempt:
    seat: int
    started: datetime | None = None
    """None while the towers are sealed."""
    guesses: Guesses = field(default_factory=Guesses)
    slip: tuple[Guess | None, ...] = ()
    outcome: AttemptOutcome | None = None
    elapsed: timedelta | None = None
    """Until the right guess or the slip."""

    def stopped(self, outcome: AttemptOutcome, now: datetime) -> Self:
        assert self.started
        # Two servers' clocks may differ a little.
        return replace(self, outcome=outcome, elapsed=max(now - self.started, timedelta(0)))


@dataclass(frozen=True)
class Race:
    attempts: tuple[Attempt, ...] = ()
    """Those that have ended stand in the order of their ending."""

    @property
    def running(self) -> tuple[int, ...]:
        """The seats that are not done, whether or not they have opened."""
        return tuple(attempt.seat for attempt in self.attempts if attempt.outcome is None)

    @property
    def times(self) -> dict[int, timedelta]:
        """By seat, the fastest first. Equal times go to the earlier hand-in."""
        times = {a.seat: a.elapsed for a in self.attempts if a.elapsed is not None}
        return dict(sorted(times.items(), key=lambda item: item[1]))

    def of(self, seat: int | None) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.seat == seat), None)

    def with_attempt(self, attempt: Attempt) -> "Race":
        return Race((*(other for other in self.attempts if other.seat != attempt.seat), attempt))

    def start(self, seats: Iterable[int], now: datetime) -> "Race":
        starting = set(seats)
        return Race(
            tuple(replace(a, started=now) if a.seat in starting else a for a in self.attempts)
        )

    def end(self, seats: Iterable[int], outcome: AttemptOutcome) -> "Race":
        """End these attempts without a time, even one that had a time."""
        ending = set(seats)
        return Race(
            tuple(
                replace(a, outcome=outcome, elapsed=None) if a.seat in ending else a
                for a in self.attempts
            )
        )
