from datetime import timedelta

import pytest

from games.rules.code_stack.stones import FULL_BOX, tower_for
from games.rules.errors import Malformed
from games.rules.options import DAY
from tests.games.rules.code_stack.rounds import build_all, outcomes, race, take
from tests.support.refusals import refused

ANSWERS = ("Feuer", "Ratte")
"""By side."""


def duel(seats=2, **options):
    return build_all(race("duel", seats, teams=seats > 2, **options))


def solve(match, *times):
    """By correspondence, each seat in its own time. None gives up."""
    for seat, seconds in enumerate(times):
        if seconds is None:
            take(match, seat, 1, "give_up")
        else:
            take(match, seat, seconds, "guess", word=ANSWERS[seat % 2])


@pytest.mark.parametrize(
    ("times", "scores"),
    [
        ((10, 20), (1, 0)),
        ((20, 10), (0, 1)),
        ((10, 40), (1, 0)),
        ((10, 40.000001), (2, 0)),
        ((10, None), (2, 0)),
        ((None, 60), (0, 2)),
        ((60, 90), (1, 0)),
        ((50, 70), (1, 0)),
        ((60.000001, None), (0, 0)),
        ((61, 62), (0, 0)),
        ((None, None), (0, 0)),
        ((10, 10), (1, 0)),
    ],
)
def test_the_faster_scores_one_or_two_if_the_other_needs_over_thirty_seconds_more(times, scores):
    match = duel()
    solve(match, *times)
    assert (match.scores, match.view().round) == (scores, 2)


def test_each_side_builds_from_a_box_of_its_own():
    match = race("duel")
    match.act(0, "build", word="Tasse")
    assert (match.view(1).box, match.view(1).building) == (FULL_BOX, (1,))
    match.act(1, "build", word="Ratte")
    assert match.asked == {0: "open", 1: "open"}


def test_the_deadline_is_the_same_however_fast_the_other_was():
    match = duel()
    take(match, 0, 1, "guess", word="Feuer")
    match.act(1, "open")
    assert match.prompt(1).deadline == match.now + timedelta(seconds=90)
    assert match.view(1).tower == tower_for("TASSE")
    match.time_out()
    assert match.scores == (2, 0)


def test_the_first_to_the_target_wins():
    match = race("duel")
    while not match.result:
        solve(build_all(match), None, 5)
    assert (match.scores, match.ranks) == ((0, 6), (2, 1))


@pytest.mark.parametrize(("first_round", "ranks"), [((5, 6), (1, 2)), ((None, None), (1, 1))])
def test_after_twenty_five_rounds_the_points_decide(first_round, ranks):
    match = duel()
    solve(match, *first_round)
    for _ in range(24):
        solve(build_all(match), None, None)
    assert match.ranks == ranks


@pytest.mark.parametrize(("gap", "scores"), [(30, (1, 0)), (30.001, (2, 0))])
def test_live_the_round_ends_thirty_seconds_after_the_first_answer(gap, scores):
    match = duel(pace="live")
    prompt = match.prompt(1)
    match.wait(10)
    match.act(0, "guess", word="Feuer")
    assert match.prompt(1) == prompt
    assert match.view(1).deadline == match.now + timedelta(seconds=30)
    match.wait(gap)
    if match.asked == {1: "guess"}:
        match.act(1, "guess", word="Ratte")
    assert match.scores == scores


def test_live_the_round_ends_with_the_solving_time_if_nobody_has_solved():
    match = duel(pace="live")
    match.wait(60)
    assert match.view().phase == "solve"
    match.wait(0.001)
    assert (match.scores, outcomes(match)) == ((0, 0), {0: "out_of_time", 1: "out_of_time"})


def test_live_a_side_that_builds_nothing_loses_the_round_and_the_third_time_the_match():
    match = duel(pace="live", target=9)
    match.time_out()
    for points in (2, 4, 4):
        match.act(0, "build", word="Tasse")
        match.time_out()
        assert match.scores == (points, 0)
    assert match.ranks == (1, 2)


def test_without_a_solving_time_both_right_answers_score():
    match = duel(solving_time=None)
    solve(match, 1, DAY)
    solve(build_all(match), None, 5)
    assert match.scores == (1, 2)


def test_more_than_two_seats_need_teams_and_teams_are_unrated():
    with refused("seat_count", Malformed, allowed="2"):
        race("duel", 4)
    assert duel().options.ratable
    assert not duel(8).options.ratable


def test_any_member_builds_the_teams_one_tower():
    match = race("duel", 4, teams=True)
    match.act(2, "build", word="Tasse")
    assert match.asked == {1: "build", 3: "build"}
    assert match.view().teams == ((0, 2), (1, 3))
    assert (match.view(0).built.spelling, match.view(1).built) == ("Tasse", None)


def test_a_teams_time_is_its_fastest_members():
    match = duel(4, target=1)
    solve(match, 50, 20, 10, None)
    assert (match.scores, match.ranks) == ((1, 0, 1, 0), (1, 3, 1, 3))


def test_live_one_members_answer_ends_it_for_the_team():
    match = duel(4, pace="live")
    match.act(2, "guess", word="Feuer")
    assert match.asked == {1: "guess", 3: "guess"}


def test_a_team_plays_on_while_one_member_remains():
    match = duel(4)
    solve(match, 5, None, None, None)
    build_all(match).act(0, "resign")
    take(match, 1, 9, "guess", word="Ratte")
    take(match, 2, 5, "guess", word="Feuer")
    take(match, 3, 1, "give_up")
    assert match.scores == (2, 0, 3, 0)
    match.act(2, "resign")
    assert match.ranks == (4, 1, 3, 1)
