"""Where a party stands."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from games.rules.code_stack.race import Attempt, Race
from games.rules.code_stack.riddles import Riddle
from games.rules.mode import State
from games.rules.options import LONGEST_LIVE_TURN, Options, Pace
from games.rules.table import with_item

MAX_PLAYERS = 40
MAX_SEATS = 3 * MAX_PLAYERS
"""With those who have gone."""
MAX_ROUNDS = 30
MAX_SOLVING_SECONDS = 600
POINTS, MAX_BONUS = 10, 10

Phase = Literal["open", "solving", "reveal", "finished"]


@dataclass(frozen=True)
class PartyOptions(Options):
    pace: Pace = "live"
    turn_seconds: int | None = LONGEST_LIVE_TURN
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] = 8
    solving_time: Annotated[int, Field(ge=1, le=MAX_SOLVING_SECONDS)] = 45


@dataclass(frozen=True)
class Settings:
    locked: bool = False
    standings_hidden: bool = False
    runs_by_itself: bool = False
    speed_bonus: bool = True


@dataclass(frozen=True)
class Player:
    score: int = 0
    gained: int = 0
    """In this round."""
    solved: int = 0
    double_time: bool = False
    gone: Literal["", "left", "removed"] = ""


@dataclass(frozen=True, kw_only=True)
class PartyState(State):
    options: PartyOptions
    settings: Settings = field(default_factory=Settings)
    players: tuple[Player, ...] = ()
    """By seat. Whoever goes keeps their seat and score, in case they come back."""
    own_words: tuple[Riddle, ...] = ()
    exact: bool = False
    game: int = 1
    """Goes up with "Play again"."""
    played: tuple[str, ...] = ()
    """The latest words of earlier games, which are not dealt again while there are others."""
    riddles: tuple[Riddle, ...] = ()
    phase: Phase = "open"
    round: int = 0
    race: Race = field(default_factory=Race)
    other_answers: tuple[tuple[int, str], ...] = ()
    """Each seat's words that fit this round's tower, besides the one that was dealt."""
    started_at: datetime | None = None
    """Of the latest round. A pause moves it forward."""
    changed_at: datetime | None = None
    """When the phase began, or was resumed."""
    paused_at: datetime | None = None

    @property
    def step(self) -> str:
        return f"{self.game}-{self.round}-{self.phase}"

    @property
    def riddle(self) -> Riddle:
        return self.riddles[self.round - 1]

    @property
    def present(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.gone]

    def time_for(self, seat: int) -> timedelta:
        return timedelta(seconds=self.options.solving_time * (1 + self.players[seat].double_time))

    def deadline_of(self, attempt: Attempt) -> datetime:
        assert attempt.started
        return attempt.started + self.time_for(attempt.seat)

    def points_for(self, attempt: Attempt) -> int:
        assert attempt.elapsed is not None
        allowed = self.time_for(attempt.seat)
        bonus = MAX_BONUS * (allowed - attempt.elapsed) // allowed
        return POINTS + (bonus if self.settings.speed_bonus else 0)

    def place_of(self, seat: int) -> int:
        return 1 + len(self._scores) - bisect_right(self._scores, self.players[seat].score)

    def shares_place(self, seat: int) -> bool:
        return self._scores.count(self.players[seat].score) > 1

    @cached_property
    def _scores(self) -> list[int]:
        return sorted(player.score for player in self.players if not player.gone)

    def why_barred(self, seat: int) -> str:
        """The refusal code that keeps this seat, which may be a new one, from joining."""
        if seat < len(self.players) and self.players[seat].gone == "removed":
            return "removed_from_party"
        if self.settings.locked:
            return "party_locked"
        return "party_full" if len(self.present) >= MAX_PLAYERS or seat >= MAX_SEATS else ""

    def with_player(self, seat: int, **changes: Any) -> Self:
        player = replace(self.players[seat], **changes)
        return replace(self, players=with_item(self.players, seat, player))
