"""What a bot does in every race: build a tower, open, and work out a word."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice
from math import inf

from games.bots.bot import Bot, Decision
from games.bots.code_stack.difficulty import difficulty
from games.rules.actions import Action, Resign
from games.rules.code_stack.actions import Build, Open
from games.rules.code_stack.building import buildable
from games.rules.code_stack.race_mode import OptionsT, ViewT
from games.rules.code_stack.stones import Tower, fits_in, tower_for
from games.rules.code_stack.towers import answers_to_show
from games.rules.table import Prompt
from games.rules.word_graph import WordGraph

TYPING_SECONDS = 1.5
SPREAD = 0.55
UNTIMED_PATIENCE = 90
"""Without a clock, a bot still solves only what it would have solved in these seconds."""
LAST_MOMENT = timedelta(seconds=1)
WITHOUT_DEADLINE = timedelta(days=3)


@dataclass(frozen=True)
class Solution:
    word: str | None
    seconds: float
    """Infinite when the bot knows no word that fits."""


class RaceBot(Bot[OptionsT, ViewT]):
    @abstractmethod
    def solve(self) -> Decision: ...

    def answer(self, kind: str) -> Decision:
        if kind == "build":
            return self.after_a_pause(self._build())
        if kind == "open":
            return self.after_a_pause(Open())
        decision = self.solve()
        # Where time does not count, nobody should wait for it to pass.
        return decision if self.options.timed else self.after_a_pause(decision.action)

    @classmethod
    def patience(cls, prompt: Prompt, asked_at: datetime, *, live: bool) -> timedelta:
        """A team-mate may be in the middle of a word, so the bot builds only to save the round."""
        return prompt.deadline - asked_at - LAST_MOMENT if prompt.deadline else WITHOUT_DEADLINE

    @property
    def seconds_per_tower(self) -> int:
        return self.options.solving_time or UNTIMED_PATIENCE

    def work_out(self, tower: Tower) -> Solution:
        fitting = answers_to_show(tower, self.dictionary, umlauts=self.options.umlauts)
        word = next((word.key for word in fitting if self.vocabulary.says(word.key)), None)
        if word is None:
            return Solution(None, inf)
        thinking = self.luck.around(self.skill.solving_seconds * self._difficulty(tower), SPREAD)
        return Solution(word, round(TYPING_SECONDS + thinking, 3))

    def _build(self) -> Action:
        bases, everything = self.dictionary.featured_bases, replace(self.vocabulary, rarest=None)
        # The last stones of a shared box may spell nothing that a beginner knows.
        for graph, vocabulary in (
            (bases, self.vocabulary),
            (bases, everything),
            (self.dictionary.common, everything),
        ):
            keys = self.luck.shuffled(_buildable(graph, self.options.letters))
            usable = (
                k for k in keys if fits_in(tower_for(k), self.view.box) and vocabulary.says(k)
            )
            if weighed := list(islice(usable, self.skill.towers_weighed)):
                return Build(max(weighed, key=lambda key: self._difficulty(tower_for(key))))
        # Only a house list can lack everyday words of this length.
        return Resign()

    def _difficulty(self, tower: Tower) -> float:
        return difficulty(tower, self.dictionary, umlauts=self.options.umlauts)


@lru_cache(maxsize=8)  # Four heights in two languages.
def _buildable(graph: WordGraph, stones: int) -> tuple[str, ...]:
    return tuple(buildable(graph, stones))
