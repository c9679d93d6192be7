"""What a party's host can do, and what the server does for them."""

from dataclasses import dataclass
from datetime import datetime

from games.rules.actions import Action
from games.rules.code_stack.riddles import Riddle


@dataclass(frozen=True)
class Next(Action):
    """Starts the next round, or ends the party after the last."""

    type = "next"


@dataclass(frozen=True)
class EndRound(Action):
    type = "end_round"


@dataclass(frozen=True)
class Finish(Action):
    """Skips the rounds that are left."""

    type = "finish"


@dataclass(frozen=True)
class PlayAgain(Action):
    type = "play_again"


@dataclass(frozen=True)
class Pause(Action):
    type = "pause"


@dataclass(frozen=True)
class Resume(Action):
    type = "resume"


@dataclass(frozen=True)
class Adjust(Action):
    """Changes the settings that are given."""

    type = "adjust"

    locked: bool | None = None
    standings_hidden: bool | None = None
    runs_by_itself: bool | None = None
    speed_bonus: bool | None = None


@dataclass(frozen=True)
class DoubleTime(Action):
    type = "double_time"

    seat: int
    on: bool = True


@dataclass(frozen=True)
class Remove(Action):
    type = "remove"

    seat: int


@dataclass(frozen=True)
class Readmit(Action):
    """Undoes a removal."""

    type = "readmit"

    seat: int


@dataclass(frozen=True)
class Join(Action):
    """Only the server sends this."""

    type = "join"

    seat: int


@dataclass(frozen=True)
class UseWords(Action):
    """Deals from these words, and not from the dictionary. Only the server sends this."""

    type = "use_words"

    riddles: tuple[Riddle, ...]
    exact: bool


@dataclass(frozen=True)
class PauseSince(Action):
    """The site has been down since then. Only the server sends this."""

    type = "pause_since"

    since: datetime


MOVING_ON = (Next, EndRound, Finish, PlayAgain)
"""These name the step that they end, so that two screens cannot skip one between them."""
HOST_ACTIONS = (*MOVING_ON, Pause, Resume, Adjust, DoubleTime, Remove, Readmit)
