"""The bot for Stack Spell."""

from functools import cache

from games.bots.bot import Bot, Decision
from games.bots.stack_spell.lookahead import best_in_the_long_run
from games.bots.stack_spell.moves import Move, distinct_moves
from games.rules.actions import Action
from games.rules.stack_spell.actions import Accept, Challenge, Pass, PlayWord
from games.rules.stack_spell.finder import find_paths
from games.rules.stack_spell.mode import StackSpellOptions, StackSpellView


class StackSpellBot(Bot[StackSpellOptions, StackSpellView]):
    def answer(self, kind: str) -> Decision:
        return self.after_a_pause(self._respond() if kind == "respond" else self._move())

    def _respond(self) -> Action:
        laid = self.view.pending_word
        assert laid
        doubtful = not self.vocabulary.knows(laid.word)
        return Challenge() if doubtful and self.luck.happens(self.skill.suspicion) else Accept()

    def _move(self) -> Action:
        moves = self._noticed_moves()
        if not moves:
            return Pass()
        move = moves[0]
        if self.skill.looks_ahead:
            scores = self.sight.scores
            ahead = scores[self.seat] - max(scores[s] for s in self.playing if s != self.seat)
            move = best_in_the_long_run(
                moves, self.view, len(self.playing), ahead, self.dictionary, self.luck
            )
        return PlayWord(move.word, move.path)

    def _noticed_moves(self) -> list[Move]:
        """The best-scoring first."""
        says = cache(self.vocabulary.says)
        traced = find_paths([cell.letter for cell in self.view.tray], self.vocabulary.graph)
        known = [(w, path) for w, path in traced if len(w) <= self.skill.longest_word and says(w)]
        words = self.luck.shuffled(sorted({word for word, _ in known}))
        noticed = {word for word in words if self.luck.happens(self.skill.attention)}
        # Nobody passes before having had a second look.
        noticed = noticed or set(words[:1])
        paths = self.luck.shuffled([(word, path) for word, path in known if word in noticed])
        # Of words that take the same tiles and bonuses, it plays a featured one.
        paths.sort(key=lambda traced: traced[0] not in self.dictionary.featured)
        return distinct_moves(paths, self.view)
