"""How a puzzle went down with its players, for the editor. It names nobody."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean, median

from puzzles.models import Puzzle
from puzzles.rules.towers import DailyTowers
from puzzles.rules.tray import LETTER_TILES

MAX_REFUSED = 12


@dataclass(frozen=True)
class Reception:
    plays: int
    finished: int
    solved: int
    """Runs that cracked every tower, or took every letter tile."""
    mean_hints: float
    median_score: float | None
    spread: list[int]
    """Finished runs for each score, from 0 to perfect."""
    cracked: Counter[int]
    """Runs that cracked the tower, by its height."""
    refused: list[tuple[str, int]]
    """Each word with the number of players who tried it, the most tried first."""

    @property
    def peak(self) -> int:
        return max(self.spread)


def reception_of(puzzle: Puzzle) -> Reception | None:
    """None until somebody has played."""
    rules = puzzle.rules
    hints, scores, solved = [], [], 0
    cracked: Counter[int] = Counter()
    refused: Counter[str] = Counter()
    for attempt in puzzle.attempts.iterator():
        refused.update(set(attempt.refused_words))
        # A run with no move holds only refused words, and is not counted as begun.
        if not attempt.seq:
            continue
        state = rules.load_state(attempt.state)
        if isinstance(rules, DailyTowers):
            heights = [len(done.tower) for done in state.done if done.points]
            cracked.update(heights)
            solved += len(heights) == len(rules.content.towers)
        else:
            solved += sum(len(haul.tiles) for haul in state.hauls) == LETTER_TILES
        hints.append(attempt.hints)
        if attempt.finished_at:
            scores.append(attempt.score)
    if not hints:
        return None
    spread = Counter(scores)
    return Reception(
        plays=len(hints),
        finished=len(scores),
        solved=solved,
        mean_hints=fmean(hints),
        median_score=median(scores) if scores else None,
        spread=[spread[score] for score in range(rules.perfect + 1)],
        cracked=cracked,
        refused=sorted(refused.items(), key=lambda entry: (-entry[1], entry[0]))[:MAX_REFUSED],
    )
