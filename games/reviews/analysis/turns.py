"""One turn of Stack Spell, compared with the other words on the tray."""

from dataclasses import dataclass
from typing import Annotated, Literal

from games.reviews.analysis.best_words import best_words
from games.reviews.analysis.endgame import BestPlay, Endgame
from games.rules.codec import OMIT_EMPTY
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.bonuses import Bonuses
from games.rules.stack_spell.tray import Cell, Haul, Tray

Verdict = Literal["best", "good", "close", "miss", "unlisted"]
"""As good as any word; as any everyday word; a little short of that; far short; no word."""

MISS = 3


@dataclass(frozen=True)
class Hindsight:
    best: BestPlay
    gain: int
    """What the move that was made gains, with best play after it."""


@dataclass(frozen=True)
class TurnFinding:
    everyday: Haul | None
    best: Haul | None
    points: int
    possible: int
    overlooked: int
    """Points short of the best everyday word."""
    verdict: Verdict
    hindsight: Hindsight | None


@dataclass(frozen=True)
class TurnQuestion:
    cells: tuple[Cell, ...]
    bonuses: Bonuses
    haul: Haul | None
    """None unless the turn scored."""
    endgame: Tray | None = None
    """With its buried tiles, if the turn is to be judged in hindsight too."""
    after_pass: bool = False
    unchecked: Annotated[bool, OMIT_EMPTY] = False
    """The word could have been challenged and was not, so it may not be a word."""
    kind: Literal["turn"] = "turn"

    @property
    def effort(self) -> int:
        return 100 if self.endgame else 5

    def answer(self, dictionary: Dictionary) -> TurnFinding:
        words = best_words(self.cells, self.bonuses, dictionary)
        points = _points(self.haul)
        is_word = not (self.unchecked and self.haul and self.haul.word not in dictionary.accepted)
        possible = max(points if is_word else 0, _points(words.of_all))
        endgame = self.endgame if is_word else None
        overlooked = max(0, _points(words.everyday) - points)
        return TurnFinding(
            everyday=words.everyday,
            best=words.of_all,
            points=points,
            possible=possible,
            overlooked=overlooked,
            verdict=_verdict(possible - points, overlooked) if is_word else "unlisted",
            hindsight=self._hindsight(Endgame(endgame, dictionary)) if endgame else None,
        )

    def _hindsight(self, endgame: Endgame) -> Hindsight:
        best = endgame.best_play()
        if self.haul:
            return Hindsight(best, endgame.gain_by(self.haul))
        return Hindsight(best, 0 if self.after_pass else -best.gain)


def _points(haul: Haul | None) -> int:
    return haul.points if haul else 0


def _verdict(short_of_best: int, overlooked: int) -> Verdict:
    if overlooked:
        return "miss" if overlooked >= MISS else "close"
    return "good" if short_of_best else "best"
