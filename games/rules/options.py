"""Options that every mode takes: the pace and the time for a turn."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from games.rules.errors import Malformed

Pace = Literal["correspondence", "live"]

DAY = 24 * 60 * 60
CORRESPONDENCE_DAYS = (1, 2, 3, 5, 7, 14)
SHORTEST_LIVE_TURN, LONGEST_LIVE_TURN = 30, 300
DEFAULT_TURN_SECONDS = {"correspondence": 3 * DAY, "live": 90}
NO_CLOCK = {"pace": "correspondence", "turn_seconds": None}


@dataclass(frozen=True)
class Options:
    pace: Pace = "correspondence"
    turn_seconds: int | None = 3 * DAY

    def __post_init__(self) -> None:
        seconds = self.turn_seconds
        if self.live:
            if seconds is None or not SHORTEST_LIVE_TURN <= seconds <= LONGEST_LIVE_TURN:
                raise Malformed("live_turn", least=SHORTEST_LIVE_TURN, most=LONGEST_LIVE_TURN)
        elif seconds is not None and seconds not in [days * DAY for days in CORRESPONDENCE_DAYS]:
            raise Malformed("correspondence_turn", days=", ".join(map(str, CORRESPONDENCE_DAYS)))

    @property
    def live(self) -> bool:
        return self.pace == "live"

    @property
    def ratable(self) -> bool:
        return self.turn_seconds is not None

    @property
    def people_only(self) -> bool:
        """No bot may take a seat."""
        return False

    def turn_deadline(self, now: datetime) -> datetime | None:
        return None if self.turn_seconds is None else now + timedelta(seconds=self.turn_seconds)
