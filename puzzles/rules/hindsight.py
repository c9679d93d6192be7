"""Words to show after a run at the tray, each on the tiles that it lay on."""

from dataclasses import dataclass, replace

from games.reviews.analysis.best_words import best_words
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.tray import Cell, Haul
from games.rules.typed_words import spelling_of
from puzzles.rules.tray import DailyTray

MAX_MISSED = 5


@dataclass(frozen=True)
class WordOnTray:
    tray: tuple[Cell, ...]
    haul: Haul
    instead_of: Haul | None = None


def perfect_steps(rules: DailyTray, dictionary: Dictionary) -> list[WordOnTray]:
    """Not judged again: the line was proven when the tray was made."""
    tray, steps = rules.content, []
    for move in rules.solutions.line:
        haul = tray.trace(move.word, move.path, dictionary)
        steps.append(
            WordOnTray(tray.cells, replace(haul, spelling=spelling_of(haul.word, dictionary)))
        )
        tray = tray.without(steps[-1].haul)
    return steps


def missed_words(
    rules: DailyTray, hauls: tuple[Haul, ...], dictionary: Dictionary
) -> list[WordOnTray]:
    """Featured words that would have scored more than the one played, the greatest gain first."""
    tray, known, missed = rules.content, set(), []
    for played in (*hauls, None):
        # As the review finds it, so that both suggest the same word.
        best = best_words(tray.cells, tray.bonuses.tops, dictionary).everyday
        if best and best.word not in known and best.points > _points(played):
            known.add(best.word)
            missed.append(WordOnTray(tray.cells, best, played))
        if played:
            tray = tray.without(played)
    missed.sort(key=lambda step: _points(step.instead_of) - step.haul.points)
    return missed[:MAX_MISSED]


def _points(haul: Haul | None) -> int:
    return haul.points if haul else 0
