"""Races with one tower to solve."""

from typing import TypeVar

from games.bots.bot import Decision
from games.bots.code_stack.race import RaceBot
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.code_stack.guessing_race import GuessingView
from games.rules.code_stack.race_mode import OptionsT

GIVING_UP_SECONDS = (10, 20)
"""A bot that is going to fail says so early, since people are waiting."""

ViewT = TypeVar("ViewT", bound=GuessingView)


class GuessingBot(RaceBot[OptionsT, ViewT]):
    def solve(self) -> Decision:
        assert self.view.tower
        solution = self.work_out(self.view.tower)
        if solution.word and solution.seconds < self.seconds_per_tower:
            return Decision(GuessWord(solution.word), solution.seconds)
        return Decision(GiveUp(), round(self.luck.between(*GIVING_UP_SECONDS), 3))
