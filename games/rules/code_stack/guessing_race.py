"""Races in which a solver has one tower, and guesses until a word fits."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from games.rules.actions import Action
from games.rules.code_stack.actions import Build, GiveUp, GuessWord, Open
from games.rules.code_stack.building import Built
from games.rules.code_stack.guesses import Guesses
from games.rules.code_stack.race import Attempt
from games.rules.code_stack.race_mode import OptionsT, RaceMode, StateT, ViewT
from games.rules.code_stack.race_state import RaceView, race_view
from games.rules.code_stack.stones import Tower
from games.rules.code_stack.towers import Guess, judge
from games.rules.context import Context


@dataclass(frozen=True)
class GuessingView(RaceView):
    tower: Tower | None
    """The one that the viewer is to solve. None while it is sealed."""
    last_guess: Guess | None
    guesses_left: int


class GuessingRace(RaceMode[OptionsT, StateT, ViewT]):
    solving_prompt = "guess"
    actions = (Build, Open, GuessWord, GiveUp)

    @abstractmethod
    def tower_to_solve(self, state: StateT, seat: int | None) -> Tower | None:
        """Asked only once the towers are unsealed for the seat."""

    def solve(self, state: StateT, attempt: Attempt, action: Action, ctx: Context) -> StateT:
        if not isinstance(action, GuessWord):
            return self.end_attempts(state, [attempt.seat], "gave_up")
        tower = self.tower_to_solve(state, attempt.seat)
        assert tower
        guess = judge(action.word, tower, ctx.dictionary, umlauts=state.options.umlauts)
        attempt = replace(attempt, guesses=self.add_guess(attempt.guesses, guess, ctx))
        if guess.right:
            attempt = attempt.stopped("solved", ctx.now)
        elif not attempt.guesses.left:
            attempt = replace(attempt, outcome="out_of_guesses")
        return self.record(state, attempt)

    def add_guess(self, guesses: Guesses, guess: Guess, ctx: Context) -> Guesses:
        return guesses.add(guess, ctx.now)

    def guessing_view(self, state: StateT, seat: int | None, built: Built | None) -> GuessingView:
        attempt = state.race.of(seat)
        guesses = attempt.guesses if attempt else Guesses()
        return GuessingView(
            **vars(race_view(state, seat, self.box(state), built)),
            tower=self.tower_to_solve(state, seat) if state.unsealed_for(seat) else None,
            last_guess=guesses.last,
            guesses_left=guesses.left,
        )
