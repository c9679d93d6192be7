"""Plays a mode without a database, on a clock that the test moves."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from games.rules.actions import Action, Timeout
from games.rules.chance import Chance
from games.rules.context import Context
from games.rules.mode import State
from games.rules.registry import MODES, VERSIONS
from games.rules.table import Seating

START = datetime(2027, 1, 4, 12, tzinfo=UTC)
INSTANT = timedelta(microseconds=1)
NAMES = ("Ada", "Ben", "Cem", "Dot", "Eva", "Fin", "Gus", "Hal")


@dataclass(frozen=True)
class Step:
    at: datetime
    seat: int | None
    action: Action
    before: State
    after: State


class Driver:
    """One match. The keywords that it does not name are the mode's options."""

    def __init__(
        self,
        key,
        dictionary,
        seats=2,
        *,
        names=None,
        rated=False,
        seed="1",
        version=None,
        **options,
    ):
        self.mode = VERSIONS[key, version] if version else MODES[key]
        self.dictionary = dictionary
        self.seating = Seating(tuple(names or NAMES[:seats]), rated)
        self.seed = seed
        self.now = START
        self.options = self.mode.parse_options(options, len(self.seating))
        self.opening = self.state = self.mode.start(self.options, self.seating, self.context())
        self.steps = []

    def context(self, now=None):
        return Context(now or self.now, self.dictionary, Chance(self.seed))

    def act(self, seat, kind, **fields):
        self.send(seat, {"type": kind, **fields})

    def send(self, seat, data):
        """An action as a client would send it."""
        self.apply(seat, self.mode.parse(data))

    def apply(self, seat, action):
        after = self.mode.apply(self.state, seat, action, self.context())
        self.steps.append(Step(self.now, seat, action, self.state, after))
        self.state = after

    def wait(self, seconds):
        """Let time pass. Each clock that runs out meanwhile is noticed at once."""
        until = self.now + timedelta(seconds=seconds)
        while (due := self.state.table.wake_at) and due < until:
            self.time_out()
        self.now = until

    def time_out(self):
        """Skip to the instant after the next clock runs out."""
        self.now = max(self.now, self.state.table.wake_at + INSTANT)
        self.apply(None, Timeout())

    def arrange(self, **changes):
        """Set up a position by replacing fields of the state."""
        self.state = replace(self.state, **changes)

    def sight(self, seat=None):
        return self.mode.sight(self.state, seat)

    def view(self, seat=None):
        return self.mode.view(self.state, seat)

    def prompt(self, seat):
        return self.state.table.prompt_for(seat)

    @property
    def asked(self):
        """The kind of prompt that each waiting seat has."""
        return {prompt.seat: prompt.kind for prompt in self.mode.waiting(self.state)}

    @property
    def scores(self):
        return self.mode.scores(self.state)

    @property
    def result(self):
        return self.mode.result(self.state)

    @property
    def ranks(self):
        return self.result and self.result.ranks
