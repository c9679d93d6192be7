"""The course of a round in every race: build, open or count down, solve, settle."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import ClassVar, TypeVar

from games.rules.actions import Action
from games.rules.code_stack.actions import Build, Open
from games.rules.code_stack.building import build
from games.rules.code_stack.options import RaceOptions
from games.rules.code_stack.race import Attempt, AttemptOutcome, Race
from games.rules.code_stack.race_state import RaceState, RaceView
from games.rules.code_stack.reveals import Reveal, answer_of
from games.rules.code_stack.rounds import Void
from games.rules.code_stack.stones import FULL_BOX, Box
from games.rules.context import Context
from games.rules.mode import Mode
from games.rules.sides import side_with
from games.rules.table import Prompt

COUNTDOWN = timedelta(seconds=3)
CLOSED_BY = {
    "out_of_time": "too_late",
    "beaten": "beaten",
    "out_of_guesses": "out_of_guesses",
    "cut_short": "round_void",
}

OptionsT = TypeVar("OptionsT", bound=RaceOptions)
StateT = TypeVar("StateT", bound=RaceState)
ViewT = TypeVar("ViewT", bound=RaceView)


class RaceMode(Mode[OptionsT, StateT, ViewT]):
    history = "reveals"
    reviewed_by = "rounds"
    solving_prompt: ClassVar[str]

    @abstractmethod
    def after_build(self, state: StateT, seat: int, ctx: Context) -> StateT:
        """The seat's tower has just joined `builds`."""

    @abstractmethod
    def miss_build(self, state: StateT, ctx: Context) -> StateT:
        """The seats in `missed` have let a live deadline pass."""

    @abstractmethod
    def solve(self, state: StateT, attempt: Attempt, action: Action, ctx: Context) -> StateT:
        """Apply an answer to the solving prompt."""

    @abstractmethod
    def points(self, state: StateT) -> Mapping[int, int]:
        """What the ended race is worth, for the seats that score."""

    @abstractmethod
    def next_round(self, state: StateT, ctx: Context) -> StateT:
        """A round has been revealed: finish, or ask for new towers."""

    def seconds_to_solve(self, state: StateT, solving_time: int) -> int:
        return solving_time

    def hurry(self, state: StateT) -> StateT:
        """Live only: end the attempts that can no longer change the round's outcome."""
        return state

    def box(self, state: StateT) -> Box:
        return FULL_BOX

    def play(self, state: StateT, seat: int, action: Action, ctx: Context) -> StateT:
        if isinstance(action, Build):
            built = build(seat, action.word, state.options, self.box(state), ctx.dictionary)
            state = replace(state, builds=(*state.builds, built), table=state.table.dismiss([seat]))
            return self.after_build(state, seat, ctx)
        if isinstance(action, Open):
            return self._start_clocks(state, [seat], ctx)
        attempt = state.race.of(seat)
        assert attempt
        return self.move_on(self.solve(state, attempt, action, ctx), ctx)

    def miss(self, state: StateT, prompts: Sequence[Prompt], ctx: Context) -> StateT:
        seats = tuple(sorted(prompt.seat for prompt in prompts))
        if state.phase == "build":
            state = replace(state, missed=seats, table=state.table.dismiss(seats))
            return self.miss_build(state, ctx)
        return self.move_on(self.end_attempts(state, seats, "out_of_time"), ctx)

    def ring(self, state: StateT, ctx: Context) -> StateT:
        if state.phase == "countdown":
            state = self._start_clocks(replace(state, phase="solve"), state.race.running, ctx)
        else:
            state = self.end_attempts(state, state.race.running, "out_of_time")
        return self.move_on(state, ctx)

    def finish(self, state: StateT) -> StateT:
        """A round that a departure has cut short is shown all the same."""
        if state.builds:
            cut_short = self.end_attempts(state, state.race.running, "cut_short")
            state = _revealed(cut_short, {}, "left")
        return super().finish(state)

    def why_closed(self, state: StateT, seat: int, action: Action) -> str:
        if self.solving_prompt in action.answers:
            settled = state.reveals[-1].answers if state.reveals else ()
            answer = state.own_answer(seat) or next((a for a in settled if a.seat == seat), None)
            if answer and answer.outcome in CLOSED_BY:
                return CLOSED_BY[answer.outcome]
        return super().why_closed(state, seat, action)

    def scores(self, state: StateT) -> tuple[int, ...]:
        return state.scores

    def clock_starter(self, prompt: Prompt) -> Action | None:
        return Open() if prompt.kind == "open" else None

    def preempts(self, state: StateT, prompt: Prompt) -> Iterable[int]:
        """A team builds only one tower."""
        sides = self.sides(vars(state.options), len(state.table.seats))
        return side_with(prompt.seat, sides) if prompt.kind == "build" else ()

    def under_way(self, state: StateT) -> bool:
        return bool(state.reveals)

    def ask_to_build(self, state: StateT, seats: Iterable[int], ctx: Context) -> StateT:
        table = state.table.ask(seats, "build", state.options.turn_deadline(ctx.now))
        return replace(state, table=table)

    def begin_race(self, state: StateT, solvers: Sequence[int], ctx: Context) -> StateT:
        race = Race(
            (*map(Attempt, solvers), *(Attempt(seat, outcome="missed") for seat in state.missed))
        )
        if state.options.live:
            table = replace(state.table, alarm=ctx.now + COUNTDOWN)
            return replace(state, phase="countdown", race=race, table=table)
        open_by = state.options.turn_deadline(ctx.now)
        table = state.table.ask(solvers, "open", open_by)
        return replace(state, phase="solve", race=race, table=table, open_by=open_by)

    def record(self, state: StateT, attempt: Attempt) -> StateT:
        table = state.table.dismiss([attempt.seat]) if attempt.outcome else state.table
        return replace(state, race=state.race.with_attempt(attempt), table=table)

    def end_attempts(self, state: StateT, seats: Sequence[int], outcome: AttemptOutcome) -> StateT:
        return replace(state, race=state.race.end(seats, outcome), table=state.table.dismiss(seats))

    def move_on(self, state: StateT, ctx: Context) -> StateT:
        """Settle the race once nobody is solving any more."""
        if state.phase == "solve" and state.options.live:
            state = self.hurry(state)
        if state.phase == "build" or state.race.running:
            return state
        return self.settle(state, self.points(state), ctx)

    def call_off(self, state: StateT, void: Void, ctx: Context) -> StateT:
        return self.settle(self.end_attempts(state, state.race.running, "cut_short"), {}, ctx, void)

    def settle(
        self, state: StateT, points: Mapping[int, int], ctx: Context, void: Void | None = None
    ) -> StateT:
        return self.next_round(_revealed(state, points, void), ctx)

    def _start_clocks(self, state: StateT, seats: Sequence[int], ctx: Context) -> StateT:
        options, table = state.options, state.table
        if options.solving_time is None:
            table = table.ask(seats, self.solving_prompt, options.turn_deadline(ctx.now))
        else:
            allowed = timedelta(seconds=self.seconds_to_solve(state, options.solving_time))
            table = table.ask(seats, self.solving_prompt, ctx.now + allowed, "solving")
        return replace(state, table=table, race=state.race.start(seats, ctx.now))


def _revealed(state: StateT, points: Mapping[int, int], void: Void | None) -> StateT:
    places = {seat: place for place, seat in enumerate(state.race.times)}
    attempts = sorted(state.race.attempts, key=lambda a: (places.get(a.seat, len(places)), a.seat))
    reveal = Reveal(
        number=state.round,
        builds=tuple(sorted(state.builds, key=lambda built: built.seat)),
        answers=tuple(answer_of(attempt, settled=True) for attempt in attempts),
        points=tuple(points.get(seat, 0) for seat in state.table.seats),
        void=void,
        missed=state.missed,
    )
    return replace(
        state,
        table=state.table.cleared(),
        scores=tuple(map(sum, zip(state.scores, reveal.points, strict=True))),
        phase="build",
        builds=(),
        missed=(),
        race=Race(),
        open_by=None,
        reveals=(*state.reveals, reveal),
    )
