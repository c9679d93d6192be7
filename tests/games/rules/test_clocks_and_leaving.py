"""Rules that `Mode` settles for every game, seen through Stack Spell."""

from dataclasses import replace
from datetime import timedelta

import pytest

from games.rules.options import DAY
from games.rules.table import Departure, Result, Table
from tests.games.rules.stack_spell.positions import CAT, match_on
from tests.support.dictionaries import real_dictionary
from tests.support.driver import INSTANT, START, Driver
from tests.support.refusals import refused


def test_only_a_waiting_seat_may_act_and_only_as_asked():
    match = match_on()
    with refused("not_your_turn"):
        match.act(1, "pass")
    with refused("not_now"):
        match.act(0, "accept")
    for stranger in (None, 2, -1):
        with refused("not_playing"):
            match.act(stranger, "resign")


def test_every_move_gets_the_full_time_and_may_use_its_last_instant():
    match = match_on()
    assert match.prompt(0).deadline == START + timedelta(days=3)
    match.wait(3 * DAY)
    match.act(0, "pass")
    assert match.prompt(1).deadline == START + timedelta(days=6)


def test_a_late_move_is_refused_even_before_the_timeout_is_applied():
    match = match_on()
    match.now = match.prompt(0).deadline + INSTANT
    with refused("too_late"):
        match.act(0, "word", **CAT)


@pytest.mark.parametrize("terms", [{}, {"pace": "live", "version": 1}])
def test_running_out_of_time_before_everyone_has_acted_aborts(terms):
    match = match_on(**terms)
    match.act(0, "pass")
    match.time_out()
    assert match.result == Result(ranks=None)
    assert match.sight().departures == (Departure((1,), "timed_out"),)


def test_resigning_before_everyone_has_acted_aborts():
    match = match_on()
    match.act(1, "resign")
    assert match.result == Result(ranks=None)


def test_once_a_tile_is_scored_the_leaver_is_last_whatever_the_score():
    match = match_on()
    match.act(0, "word", **CAT)
    match.act(0, "resign")
    assert match.ranks == (2, 1)


def test_the_others_play_on_and_earlier_leavers_rank_lower():
    match = match_on(seats=4)
    match.act(0, "word", **CAT)
    match.time_out()
    assert match.asked == {2: "move"}
    with refused("not_playing"):
        match.act(1, "resign")
    match.act(0, "resign")
    match.act(3, "resign")
    assert match.ranks == (3, 4, 1, 2)


def test_those_who_leave_together_tie():
    table = Table((0,) * 4, (True,) * 4, (0,) * 4, departures=(Departure((0, 2), "timed_out"),))
    assert table.ranks([9, 1, 5, 2]) == (3, 2, 3, 1)


def test_live_a_missed_deadline_is_a_pass_and_the_third_in_a_row_resigns():
    match = match_on(pace="live")
    match.arrange(table=replace(match.state.table, acted=(True, True)))
    for _ in range(3):
        assert not match.result
        match.act(0, "word", **CAT)
        match.time_out()
    assert [turn.outcome for turn in match.view().turns].count("missed") == 2
    assert match.sight().departures == (Departure((1,), "timed_out"),)
    assert match.ranks == (1, 2)


def test_acting_wipes_the_count_of_missed_deadlines():
    match = match_on(pace="live")
    for _ in range(2):
        match.act(0, "word", **CAT)
        match.time_out()
    match.act(0, "word", **CAT)
    match.act(1, "pass")
    match.act(0, "word", **CAT)
    match.time_out()
    assert match.asked == {0: "move"}


@pytest.mark.parametrize(
    ("key", "seats"),
    [
        ("stack_spell", 2),
        ("stack_spell", 4),
        ("classic", 4),
        ("all_or_nothing", 4),
        ("bluff", 4),
        ("duel", 2),
    ],
)
def test_live_a_missed_first_turn_is_only_lost(key, seats):
    match = Driver(key, real_dictionary("en"), seats, pace="live")
    match.time_out()
    assert (match.result, match.sight().departures) == (None, ())
    assert match.asked


def test_live_one_of_two_who_misses_three_without_ever_acting_aborts():
    match = match_on(pace="live")
    for _ in range(3):
        assert not match.result
        match.act(0, "word", **CAT)
        match.time_out()
    assert match.result == Result(ranks=None)


def test_live_a_larger_table_plays_on_without_someone_who_never_acted():
    match = Driver("classic", real_dictionary("en"), 3, pace="live")
    for _ in range(7):
        match.time_out()
    assert (match.result, match.state.table.playing) == (None, (1, 2))
