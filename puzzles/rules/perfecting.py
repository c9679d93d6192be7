"""The Daily Tray once more, off the record: with undo, and every stack readable."""

from dataclasses import dataclass, replace

from games.rules.actions import Action
from games.rules.code_stack.actions import GiveUp
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.actions import PlayWord
from games.rules.stack_spell.bonuses import BonusPiles
from games.rules.stack_spell.tiles import Tile
from games.rules.stack_spell.tray import Haul
from puzzles.rules.tray import DailyTray, TrayState, TrayView


@dataclass(frozen=True)
class Undo(Action):
    type = "undo"


@dataclass(frozen=True)
class Restart(Action):
    type = "restart"


ACTIONS = (PlayWord, Undo, Restart, GiveUp)


@dataclass(frozen=True)
class Perfecting:
    hauls: tuple[Haul, ...] = ()
    gave_up: bool = False
    """The line has been shown. The player may go on, but for no crown."""
    laid_last: bool = False
    """The last step was a word, and not an undo."""
    steps: int = 0
    """Undoing counts too, so that no two prompts share an id."""

    @property
    def score(self) -> int:
        return sum(haul.points for haul in self.hauls)


@dataclass(frozen=True)
class PerfectingView(TrayView):
    buried: tuple[tuple[Tile, ...], ...]
    """For each cell, what lies under its top tile."""
    piles: BonusPiles
    just_laid: Haul | None
    stuck: bool


def apply(
    rules: DailyTray, state: Perfecting, action: Action, dictionary: Dictionary
) -> Perfecting:
    state = replace(state, steps=state.steps + 1, laid_last=isinstance(action, PlayWord))
    match action:
        case PlayWord(word, path):
            haul = rules.remaining(TrayState(state.hauls)).spell(word, path, dictionary)
            return replace(state, hauls=(*state.hauls, haul))
        case Undo() if state.hauls:
            return replace(state, hauls=state.hauls[:-1])
        case Restart():
            return replace(state, hauls=())
        case GiveUp():
            return replace(state, gave_up=True)
        case _:
            raise Illegal("not_now")


def earns_crown(rules: DailyTray, state: Perfecting) -> bool:
    return state.score == rules.perfect and not state.gave_up


def view(rules: DailyTray, state: Perfecting, dictionary: Dictionary) -> PerfectingView:
    tray = rules.remaining(TrayState(state.hauls))
    return PerfectingView(
        tray=tray.cells,
        bonuses=tray.bonuses.tops,
        bonuses_left=tray.bonuses.heights,
        hauls=state.hauls,
        buried=tuple(stack[1:] for stack in tray.stacks),
        piles=tray.bonuses,
        just_laid=state.hauls[-1] if state.laid_last else None,
        stuck=not tray.has_word(dictionary),
    )
