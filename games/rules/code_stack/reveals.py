"""What everyone learns when a race is settled."""

from dataclasses import dataclass

from games.rules.code_stack.building import Built
from games.rules.code_stack.race import Attempt, AttemptOutcome
from games.rules.code_stack.rounds import Void
from games.rules.code_stack.towers import Guess


@dataclass(frozen=True)
class SlipWord:
    word: str
    right: bool | None


@dataclass(frozen=True)
class Answer:
    seat: int
    outcome: AttemptOutcome
    right: bool | None
    """None for a slip until the round is settled."""
    seconds: float | None
    word: str | None
    """The last guess."""
    guesses: int
    slip: tuple[SlipWord | None, ...]


@dataclass(frozen=True)
class Reveal:
    number: int
    builds: tuple[Built, ...]
    answers: tuple[Answer, ...]
    """The fastest first, then those without a time."""
    points: tuple[int, ...]
    """By seat."""
    void: Void | None
    missed: tuple[int, ...]
    """Seats that built no tower in time."""


def is_right(attempt: Attempt) -> bool:
    if attempt.slip:
        return all(guess.right for guess in attempt.slip if guess)
    return attempt.outcome == "solved"


def answer_of(attempt: Attempt, *, settled: bool) -> Answer:
    assert attempt.outcome
    last = attempt.guesses.last
    return Answer(
        seat=attempt.seat,
        outcome=attempt.outcome,
        right=is_right(attempt) if settled or not attempt.slip else None,
        seconds=None if attempt.elapsed is None else attempt.elapsed.total_seconds(),
        word=last.spelling if last else None,
        guesses=attempt.guesses.count,
        slip=tuple(_slip_word(guess, settled) if guess else None for guess in attempt.slip),
    )


def _slip_word(guess: Guess, settled: bool) -> SlipWord:
    """Until the round is settled a slip gets no feedback, not even a real spelling."""
    return SlipWord(guess.spelling, guess.right) if settled else SlipWord(guess.word, None)
