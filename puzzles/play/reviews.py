"""The review of a daily run. It is given only what the player saw, so it can spoil nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from games.dictionaries.editions import dictionary_of
from games.models.review import Review
from games.reviews.analysis.steps import Outline, Step
from games.reviews.analysis.towers import TowersQuestion
from games.reviews.analysis.turns import TurnQuestion
from games.reviews.jobs import request_review_of
from games.rules import codec
from games.rules.code_stack.stones import Tower
from games.rules.dictionary import Dictionary
from games.rules.stack_spell.mode import Turn
from puzzles.models import Attempt
from puzzles.rules.towers import TowersState
from puzzles.rules.tray import DailyTray, TrayState


def request_review(attempt: Attempt) -> Review:
    """When the player opens it, since few do and each takes room. Safe to repeat."""
    rules, edition = attempt.puzzle.rules, attempt.puzzle.edition
    state = rules.load_state(attempt.state)
    if isinstance(rules, DailyTray):
        steps = _turns(rules, state, dictionary_of(edition))
    else:
        steps = _towers(state)
    return request_review_of(Outline(tuple(steps)), edition)


def _towers(state: TowersState) -> Iterator[Step]:
    score = 0
    for done in state.done:
        score += done.points
        tower = cast("Tower", done.tower)  # Only a set has plain letters.
        yield Step("daily_tower", (score,), None, codec.dump(done), TowersQuestion((tower,)))


def _turns(rules: DailyTray, state: TrayState, dictionary: Dictionary) -> Iterator[Step]:
    score, stopped_early = 0, rules.remaining(state).has_word(dictionary)
    for index, haul in enumerate([*state.hauls, None]):
        view = rules.view(TrayState(state.hauls[:index]))
        score += haul.points if haul else 0
        facts = {"view": codec.dump(replace(view, hauls=()))}
        if haul or stopped_early:
            facts |= codec.dump(Turn(1, 0, "played" if haul else "passed", haul))
            yield Step("turn", (score,), None, facts, TurnQuestion(view.tray, view.bonuses, haul))
        else:
            yield Step("end", (score,), None, facts)
