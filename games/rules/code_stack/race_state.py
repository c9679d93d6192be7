"""Where a match of races stands, and the parts of it that each viewer may know."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from games.rules.code_stack.building import Built
from games.rules.code_stack.options import RaceOptions
from games.rules.code_stack.race import Race
from games.rules.code_stack.reveals import Answer, Reveal, answer_of
from games.rules.code_stack.rounds import rounds_played
from games.rules.code_stack.stones import LETTERS, Box, Colour
from games.rules.mode import State

Phase = Literal["build", "countdown", "solve", "over"]


@dataclass(frozen=True, kw_only=True)
class RaceState(State):
    options: RaceOptions
    scores: tuple[int, ...]
    phase: Literal["build", "countdown", "solve"] = "build"
    builds: tuple[Built, ...] = ()
    missed: tuple[int, ...] = ()
    """Seats that built no tower in time this round."""
    race: Race = field(default_factory=Race)
    open_by: datetime | None = None
    """The deadline for opening. Read from the prompts, it would reveal who has opened."""
    reveals: tuple[Reveal, ...] = ()

    @property
    def played(self) -> int:
        return rounds_played(reveal.void for reveal in self.reveals)

    @property
    def round(self) -> int:
        return max(1, self.played + (self.table.result is None))

    @property
    def shown_phase(self) -> Phase:
        return "over" if self.table.result else self.phase

    @property
    def building(self) -> tuple[int, ...]:
        return tuple(sorted(p.seat for p in self.table.prompts if p.kind == "build"))

    @property
    def starts_at(self) -> datetime | None:
        return self.table.alarm if self.phase == "countdown" else None

    @property
    def public_deadline(self) -> datetime | None:
        if self.phase == "build" or (self.phase == "solve" and self.options.live):
            return self.table.wake_at
        return self.open_by if self.shown_phase == "solve" else None

    @property
    def publicly_finished(self) -> tuple[int, ...]:
        """Live, everyone sees who is done, as at a table."""
        done = (attempt.seat for attempt in self.race.attempts if attempt.outcome)
        return tuple(sorted(done)) if self.options.live else ()

    def built_by(self, seat: int | None) -> Built | None:
        return next((built for built in self.builds if built.seat == seat), None)

    def clock_started(self, seat: int | None) -> datetime | None:
        attempt = self.race.of(seat)
        return attempt.started if attempt else None

    def unsealed_for(self, seat: int | None) -> bool:
        if self.options.live:
            return any(attempt.started for attempt in self.race.attempts)
        return self.clock_started(seat) is not None

    def own_answer(self, seat: int | None) -> Answer | None:
        attempt = self.race.of(seat)
        return answer_of(attempt, settled=False) if attempt and attempt.outcome else None


@dataclass(frozen=True)
class RaceView:
    phase: Phase
    round: int
    letters: int
    box: dict[Colour, int]
    building: tuple[int, ...]
    """Seats that may still build."""
    built: Built | None
    """The viewer's own tower, or their team's."""
    starts_at: datetime | None
    """When the countdown ends."""
    deadline: datetime | None
    """For building; then for opening or, live, for solving."""
    clock_started: datetime | None
    """The viewer's own."""
    finished: tuple[int, ...]
    """Seats that are done solving. Live only."""
    answer: Answer | None
    """How the viewer's own attempt ended, while the others are waited on."""
    reveals: tuple[Reveal, ...]


def race_view(state: RaceState, seat: int | None, box: Box, built: Built | None) -> RaceView:
    return RaceView(
        phase=state.shown_phase,
        round=state.round,
        letters=state.options.letters,
        box={colour: box[colour] for colour in LETTERS},
        building=state.building,
        built=built,
        starts_at=state.starts_at,
        deadline=state.public_deadline,
        clock_started=state.clock_started(seat),
        finished=state.publicly_finished,
        answer=state.own_answer(seat),
        reveals=state.reveals,
    )
