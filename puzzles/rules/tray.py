"""Daily Tray: Stack Spell alone, in one run without undo."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from games.rules.actions import Action
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.actions import Pass, PlayWord
from games.rules.stack_spell.bonuses import Bonuses, PileHeights
from games.rules.stack_spell.tray import Cell, Haul, Tray
from games.rules.table import Prompt
from puzzles.rules.daily import Daily, may_be_chosen

LETTER_TILES = 44
BONUS_TILES = 15


@dataclass(frozen=True)
class PerfectLine:
    line: tuple[PlayWord, ...]
    """Common words that take every letter tile and every bonus."""


@dataclass(frozen=True)
class TrayState:
    hauls: tuple[Haul, ...] = ()
    over: bool = False


@dataclass(frozen=True)
class TrayView:
    tray: tuple[Cell, ...]
    bonuses: Bonuses
    bonuses_left: PileHeights
    hauls: tuple[Haul, ...]


class DailyTray(Daily[Tray, PerfectLine, TrayState, TrayView]):
    kind = "tray"
    perfect = LETTER_TILES + BONUS_TILES
    actions = (PlayWord, Pass)
    content_type = Tray
    solutions_type = PerfectLine
    state_type = TrayState

    def start(self) -> TrayState:
        return TrayState()

    def play(
        self, state: TrayState, action: Action, dictionary: Dictionary, now: datetime
    ) -> TrayState:
        if not isinstance(action, PlayWord):
            return replace(state, over=True)
        tray = self.remaining(state)
        haul = tray.spell(action.word, action.path, dictionary)
        return TrayState((*state.hauls, haul), over=not tray.without(haul).has_word(dictionary))

    def view(self, state: TrayState) -> TrayView:
        tray = self.remaining(state)
        return TrayView(
            tray=tray.cells,
            bonuses=tray.bonuses.tops,
            bonuses_left=tray.bonuses.heights,
            hauls=state.hauls,
        )

    def prompt(self, state: TrayState) -> Prompt | None:
        return None if state.over else Prompt(str(len(state.hauls) + 1), 0, "move", None)

    def score(self, state: TrayState) -> int:
        return sum(haul.points for haul in state.hauls)

    def tie_break(self, state: TrayState, elapsed: timedelta) -> int:
        return len(state.hauls)

    def perfect_run(self) -> tuple[PlayWord, ...]:
        return self.solutions.line

    def unfit_words(self, dictionary: Dictionary, chosen: Container[str]) -> list[str]:
        others = (move.word for move in self.solutions.line if move.word not in dictionary.featured)
        return [key for key in others if not (key in chosen and may_be_chosen(key, dictionary))]

    def remaining(self, state: TrayState) -> Tray:
        """What the run has left, buried tiles included."""
        tray = self.content
        for haul in state.hauls:
            tray = tray.without(haul)
        return tray
