from datetime import timedelta
from functools import partial

import pytest

from games.dictionaries.editions import dictionary_of
from puzzles.desk import curation
from puzzles.models import Puzzle
from puzzles.supply import stock
from tests.puzzles.desk.stock import (
    DAY,
    NOW,
    OTHER_WORDS,
    SUNDAY,
    TUESDAY,
    logged,
    new_editor,
    reloaded,
    towers_on,
)
from tests.puzzles.samples import MONDAY
from tests.puzzles.threads import at_once

mondays_towers = partial(stock.puzzle_for, "en", MONDAY, "towers")


@pytest.fixture
def open_monday(db, set_clock):
    set_clock(NOW)
    return partial(set_clock, NOW + timedelta(hours=1))


@pytest.fixture
def strict(open_monday):
    curation.require_approval("en", new_editor(), required=True)


def test_unreviewed_puzzles_go_out_by_default(open_monday):
    puzzle = towers_on(MONDAY)
    open_monday()
    assert mondays_towers().content == puzzle.content


def test_a_rejected_puzzle_never_goes_out_even_with_no_worker(open_monday):
    puzzle = towers_on(MONDAY, review="rejected")
    open_monday()
    assert mondays_towers().content != puzzle.content


def test_requiring_approval_leaves_open_days_and_approved_puzzles_alone(open_monday, strict):
    puzzles = [towers_on(SUNDAY), towers_on(MONDAY, review="approved")]
    open_monday()
    for puzzle in puzzles:
        assert stock.puzzle_for("en", puzzle.date, "towers").content == puzzle.content


def test_an_unapproved_day_borrows_an_approved_puzzle_that_has_no_theme(open_monday, strict):
    unapproved = towers_on(MONDAY)
    spare = towers_on(TUESDAY, *OTHER_WORDS, review="approved")
    towers_on(TUESDAY + 400 * DAY, review="approved", theme="A birthday")
    open_monday()
    assert mondays_towers() == spare
    assert reloaded(unapproved).date == TUESDAY


def test_a_spare_that_would_repeat_a_tower_is_not_borrowed(open_monday, strict):
    towers_on(SUNDAY, *OTHER_WORDS)
    towers_on(MONDAY)
    towers_on(TUESDAY + 400 * DAY, *OTHER_WORDS, review="approved")
    open_monday()
    assert mondays_towers().review == "fallback"


def test_players_who_arrive_together_get_one_checked_fallback(
    transactional_db, open_monday, strict
):
    unapproved = towers_on(MONDAY)
    open_monday()
    seen = at_once(mondays_towers, mondays_towers, mondays_towers)
    fallback = Puzzle.objects.get()
    assert [puzzle.content for puzzle in seen] == [fallback.content] * 3
    assert fallback.content != unapproved.content
    fallback.rules.check(dictionary_of(fallback.edition))
    assert logged() == ["Approval is now required", "Replaced by a fallback"]
