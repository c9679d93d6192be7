"""What every match keeps, whatever its game: who is waited on, who has left, how it ended."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal, Self, TypeVar

from games.rules.codec import OMIT_EMPTY
from games.rules.gathering import Gathering

T = TypeVar("T")

Duty = Literal["turn", "solving", "optional"]
"""A missed turn has a penalty, a solving clock only runs out, and the optional may be ignored."""
LeavingReason = Literal["resigned", "timed_out", "absent"]


def with_item(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    """
    >>> with_item((1, 2, 3), 1, 9)
    (1, 9, 3)
    """
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True)
class Seating:
    names: tuple[str, ...]
    rated: bool = False
    in_order: Annotated[bool, OMIT_EMPTY] = False
    """Seat 0 begins, whatever the game would decide."""

    def __len__(self) -> int:
        return len(self.names)

    @property
    def alphabetical(self) -> list[int]:
        """The seats by name, without regard to case or accents.

        >>> Seating(("Zoe", "bob", "Änne")).alphabetical
        [2, 1, 0]
        """
        return sorted(range(len(self)), key=lambda seat: _sort_key(self.names[seat]))


def _sort_key(name: str) -> str:
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Prompt:
    id: str
    seat: int
    kind: str
    deadline: datetime | None
    duty: Duty = "turn"


@dataclass(frozen=True)
class Departure:
    """Seats that left in the same instant."""

    seats: tuple[int, ...]
    reason: LeavingReason


@dataclass(frozen=True)
class Result:
    ranks: tuple[int, ...] | None
    """By seat, from 1. None when the match was aborted."""
    forfeited: Annotated[bool, OMIT_EMPTY] = False
    """Decided by a no-show. If nobody showed up, nobody has rank 1."""


@dataclass(frozen=True)
class Table:
    asked: tuple[int, ...]
    """Prompts so far, by seat. A shared count would betray what the others have done."""
    acted: tuple[bool, ...]
    missed: tuple[int, ...]
    """Live deadlines missed in a row, by seat."""
    prompts: tuple[Prompt, ...] = ()
    alarm: datetime | None = None
    """When the match moves on by itself, as at the end of a countdown."""
    departures: tuple[Departure, ...] = ()
    result: Result | None = None
    gathering: Annotated[Gathering | None, OMIT_EMPTY] = None
    """While there is one, the prompts have no deadline and nobody can answer them."""
    no_show_forfeits: Annotated[bool, OMIT_EMPTY] = False

    @classmethod
    def of(cls, seats: int) -> Self:
        return cls(asked=(0,) * seats, acted=(False,) * seats, missed=(0,) * seats)

    @property
    def seats(self) -> range:
        return range(len(self.asked))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have not left."""
        gone = {seat for departure in self.departures for seat in departure.seats}
        return tuple(seat for seat in self.seats if seat not in gone)

    @property
    def wake_at(self) -> datetime | None:
        """The last instant before some clock has run out."""
        if self.gathering:
            return self.gathering.until
        times = [self.alarm, *(prompt.deadline for prompt in self.prompts)]
        return min((time for time in times if time), default=None)

    def after(self, seat: int) -> int:
        """The next seat round the table that still plays."""
        return next((other for other in self.playing if other > seat), self.playing[0])

    def prompt_for(self, seat: int | None) -> Prompt | None:
        return next((prompt for prompt in self.prompts if prompt.seat == seat), None)

    def last_closed(self, seat: int) -> str:
        """The id of the seat's latest prompt that is no longer open."""
        return f"{seat}-{self.asked[seat] - (self.prompt_for(seat) is not None)}"

    def ask(
        self, seats: Iterable[int], kind: str, deadline: datetime | None, duty: Duty = "turn"
    ) -> Self:
        """A new prompt for each of the seats, in place of any that it had."""
        table = self
        for seat in seats:
            number = table.asked[seat] + 1
            prompt = Prompt(f"{seat}-{number}", seat, kind, deadline, duty)
            table = replace(
                table,
                asked=with_item(table.asked, seat, number),
                prompts=(*table.dismiss([seat]).prompts, prompt),
            )
        return table

    def dismiss(self, seats: Iterable[int]) -> Self:
        dismissed = set(seats)
        return replace(self, prompts=tuple(p for p in self.prompts if p.seat not in dismissed))

    def postponed(self, seat: int, by: timedelta) -> Self:
        """Only a turn waits. A solving clock never does."""
        prompts = tuple(
            replace(p, deadline=p.deadline + by)
            if p.seat == seat and p.duty == "turn" and p.deadline
            else p
            for p in self.prompts
        )
        return replace(self, prompts=prompts)

    def with_deadline(self, deadline: datetime | None) -> Self:
        return replace(self, prompts=tuple(replace(p, deadline=deadline) for p in self.prompts))

    def cleared(self) -> Self:
        """Nobody is waited on and no clock runs."""
        return replace(self, prompts=(), alarm=None, gathering=None)

    def ranks(self, standings: Sequence[int]) -> tuple[int, ...]:
        """Higher standings first and equals sharing the place; then leavers, the earliest last."""
        order = {seat: (len(self.departures), standings[seat]) for seat in self.playing}
        for position, departure in enumerate(self.departures):
            order.update(dict.fromkeys(departure.seats, (position, 0)))
        return tuple(
            1 + sum(other > order[seat] for other in order.values()) for seat in self.seats
        )
