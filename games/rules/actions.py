"""Actions that every mode shares, and how a client's data becomes an action."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import StringConstraints

from games.rules import codec
from games.rules.errors import Malformed

LONGEST_TEXT = 64
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT, pattern=r"^[^\x00]*$")]
"""Actions are stored as typed, and PostgreSQL cannot store a NUL."""


@dataclass(frozen=True)
class Action:
    type: ClassVar[str]
    answers: ClassVar[tuple[str, ...]] = ()
    """The kinds of prompt that this action answers."""

    def as_json(self) -> dict[str, Any]:
        return {"type": self.type, **codec.dump(self)}


@dataclass(frozen=True)
class Resign(Action):
    type = "resign"


@dataclass(frozen=True)
class Timeout(Action):
    """The earliest clock has run out. Only the server sends this."""

    type = "timeout"


@dataclass(frozen=True)
class Postpone(Action):
    """Moves a seat's turn deadline for a vacation or an outage. Only the server sends this."""

    type = "postpone"

    seat: int
    by: timedelta
    """Negative when a vacation ends early."""


@dataclass(frozen=True)
class EnableForfeits(Action):
    """From now on, what would abort the match loses it. Only the server sends this."""

    type = "enable_forfeits"


@dataclass(frozen=True)
class Abandon(Action):
    """Ends the match without a result. Only the server sends this."""

    type = "abandon"


@dataclass(frozen=True)
class Gather(Action):
    """Holds a live match's first clock for these seats. Only the server sends this."""

    type = "gather"
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Arrive(Action):
    """The seat has the page of a held match open. Only the server sends this."""

    type = "arrive"
    seat: int


@dataclass(frozen=True)
class CallOff(Action):
    """Ends a held match whose missing players have not come."""

    type = "call_off"


A = TypeVar("A", bound=Action)


def parse_action(data: object, kinds: Iterable[type[A]]) -> A:
    if not isinstance(data, Mapping):
        raise Malformed("unreadable")
    known = list(kinds)
    for kind in known:
        if kind.type == data.get("type"):
            return codec.read(kind, data)
    raise Malformed("unknown_action", known=", ".join(kind.type for kind in known))
