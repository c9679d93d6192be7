"""The bot for All or Nothing."""

from games.bots.bot import Decision
from games.bots.code_stack.race import RaceBot, Solution
from games.rules.code_stack.actions import HandInSlip
from games.rules.code_stack.all_or_nothing import AllOrNothingOptions, AllOrNothingView

LONGEST_PUZZLING = 60
"""Seconds on a tower that stays blank."""


class AllOrNothingBot(RaceBot[AllOrNothingOptions, AllOrNothingView]):
    def solve(self) -> Decision:
        towers = self.view.towers
        assert towers
        solutions = {
            seat: self.work_out(tower)
            for seat, tower in enumerate(towers)
            if tower and seat != self.seat
        }
        if sum(s.seconds for s in solutions.values()) >= self.seconds_per_tower * len(solutions):
            solutions = {seat: self._in_time(solution) for seat, solution in solutions.items()}
        words = tuple(solutions[s].word if s in solutions else None for s in range(len(towers)))
        return Decision(HandInSlip(words), round(sum(s.seconds for s in solutions.values()), 3))

    def _in_time(self, solution: Solution) -> Solution:
        """A blank takes a while: a slip thrown in at once would make an honest one the last."""
        if solution.seconds < self.seconds_per_tower:
            return solution
        puzzling = min(self.seconds_per_tower, LONGEST_PUZZLING)
        return Solution(None, puzzling * self.luck.between(0.6, 0.9))
