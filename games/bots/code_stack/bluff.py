"""The bot for Don't Let Yourself Get Caught!"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from games.bots.bot import Bot, Decision
from games.bots.code_stack.beginnings import Beginnings
from games.bots.code_stack.bluff_search import Outlook, outlook
from games.rules.actions import Action
from games.rules.code_stack.actions import AddStone, ChallengeTower, Concede, NameWord, Vote
from games.rules.code_stack.bluff_state import BluffOptions, BluffView
from games.rules.code_stack.stones import LETTERS, Colour, Tower

WORDS_RECALLED = 200
"""How many fitting words it considers. It names the most familiar."""


class BluffBot(Bot[BluffOptions, BluffView]):
    def answer(self, kind: str) -> Decision:
        if kind == "vote":
            return self.after_a_pause(Vote(accept=False))
        return self.after_a_pause(self._name() if kind == "name" else self._take_turn())

    def _name(self) -> Action:
        for graph in (self.dictionary.featured, self.vocabulary.graph):
            keys = filter(self.vocabulary.says, Beginnings.of(self.view.tower, graph).words())
            if words := list(filter(None, map(self.dictionary.word, islice(keys, WORDS_RECALLED)))):
                return NameWord(max(words, key=lambda word: word.familiarity).key)
        return Concede()

    def _take_turn(self) -> Action:
        tower = self.view.tower
        fitting = Beginnings.of(tower, self.vocabulary.graph).words()
        doubtful = bool(tower) and not any(map(self.vocabulary.knows, fitting))
        if doubtful and self.luck.happens(self.skill.suspicion):
            return ChallengeTower()
        colours = self.luck.shuffled([colour for colour in LETTERS if self.view.box[colour]])
        honest = [colour for colour in colours if any(self._words((*tower, colour)))]
        if not honest or self.luck.happens(self.skill.daring):
            bluffs = [c for c in colours if c not in honest and not self._offends((*tower, c))]
            if bluffs:
                return AddStone(max(bluffs, key=self._plausibility))
        if honest:
            return AddStone(self._safest(honest) if self.skill.looks_ahead else honest[0])
        return ChallengeTower()

    def _safest(self, colours: Sequence[Colour]) -> Colour:
        outlooks = {}
        for colour in colours:
            tower = (*self.view.tower, colour)
            outlooks[colour] = outlook(tower, self.vocabulary, len(self.playing))
            if outlooks[colour] == Outlook.SAFE:
                break
        return max(outlooks, key=outlooks.__getitem__)

    def _plausibility(self, colour: Colour) -> int:
        """A bluff convinces when the last few stones could spell something."""
        ending = (*self.view.tower[-2:], colour)
        return len(Beginnings.of(ending, self.dictionary.common).reached)

    def _words(self, tower: Tower) -> Iterator[str]:
        return filter(self.vocabulary.says, Beginnings.of(tower, self.vocabulary.graph).words())

    def _offends(self, tower: Tower) -> bool:
        """Only offensive words fit."""
        everything = replace(self.vocabulary, rarest=None)
        fitting = Beginnings.of(tower, everything.graph)
        return any(fitting.words()) and not any(map(everything.says, fitting.words()))
