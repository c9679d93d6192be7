"""Playing towers or a tray, whatever holds them and wherever the run is kept.

Nothing here knows a date: `attempts` adds the calendar.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, Protocol

from games.dictionaries.editions import dictionary_of
from games.dictionaries.rulings import admitted_since
from games.kit.errors import Stale
from games.models import Edition
from games.rules.actions import Action
from games.rules.code_stack.actions import GuessWord
from games.rules.errors import Illegal
from games.rules.table import Prompt
from puzzles.rules import thread
from puzzles.rules.credit import credited
from puzzles.rules.daily import AnyDaily
from puzzles.rules.hindsight import WordOnTray, missed_words
from puzzles.rules.thread import NameThread, ShowThread, ThreadState, ThreadView
from puzzles.rules.towers import DailyTowers, TowersState, TowersView
from puzzles.rules.tray import DailyTray, TrayView

Status = Literal["new", "playing", "finished"]


class Content(Protocol):
    @property
    def rules(self) -> AnyDaily: ...

    @property
    def edition(self) -> Edition: ...


@dataclass(frozen=True)
class AttemptSight:
    """All that a player may know of a puzzle."""

    status: Status
    prompt: Prompt | None
    view: TowersView | TrayView
    score: int
    seq: int
    tie_break: int | None = None
    late: bool = False
    crowned: bool = False
    line_seen: bool = False
    """The player gave up perfecting, so no crown is left to win."""

    @property
    def thread(self) -> ThreadView | None:
        return self.view.thread if isinstance(self.view, TowersView) else None


def advance(
    content: Content, state: Any, prompt_id: str | None, action: Action, now: datetime
) -> Any:
    """The state after the action. Raises Stale or Illegal."""
    rules = content.rules
    if isinstance(rules, DailyTowers) and isinstance(action, NameThread | ShowThread):
        _require_thread(rules, state, prompt_id)
        tried = thread.after(state.thread or ThreadState(), action, dictionary_of(content.edition))
        return replace(state, thread=tried)
    prompt = rules.prompt(state)
    if prompt is None:
        raise Stale("puzzle_over")
    if prompt.id != prompt_id:
        raise Stale
    dictionary = dictionary_of(content.edition)
    state = rules.apply(state, action, dictionary, now)
    # A word that an editor has admitted since counts at once, as an appeal would give the points.
    if isinstance(rules, DailyTowers) and isinstance(action, GuessWord):
        key = dictionary.fold(action.word)
        if key in rules.refused_words(state) and (word := admitted_since(content.edition, key)):
            return credited(rules, state, word)
    return state


def _require_thread(rules: DailyTowers, state: TowersState, prompt_id: str | None) -> None:
    """Pages name the try that they answer, so that a double click costs one. The API need not."""
    view = rules.thread_view(state)
    if view is None:
        raise Illegal("thread_not_yet" if rules.solutions.thread else "no_thread")
    if view.prompt_id is None:
        raise Stale("thread_over")
    if prompt_id not in (None, view.prompt_id):
        raise Stale


def sight_of(rules: AnyDaily, state: Any, moves: int) -> AttemptSight:
    prompt = rules.prompt(state)
    return AttemptSight(
        status="finished" if prompt is None else "playing" if moves else "new",
        prompt=prompt,
        view=rules.view(state),
        score=rules.score(state),
        seq=moves,
    )


def missed(content: Content, sight: AttemptSight) -> list[WordOnTray]:
    """At the tray, once the run is over. A tower shows its other answers as soon as it falls."""
    rules = content.rules
    if sight.prompt or not (isinstance(rules, DailyTray) and isinstance(sight.view, TrayView)):
        return []
    return missed_words(rules, sight.view.hauls, dictionary_of(content.edition))
