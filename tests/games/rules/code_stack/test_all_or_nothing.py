from datetime import timedelta

import pytest

from games.rules.code_stack.reveals import SlipWord
from games.rules.code_stack.stones import FULL_BOX, box_without, tower_for
from games.rules.options import DAY
from tests.games.rules.code_stack.rounds import BUILDS, WRONG, build_all, outcomes, race, take
from tests.support.driver import Driver
from tests.support.listed_dictionary import ListedDictionary
from tests.support.refusals import refused


def game(seats=3, **options):
    return build_all(race("all_or_nothing", seats, **{"shared_box": False, **options}))


def slip(match, seat, right=True):
    """A wrong slip has just one wrong word."""
    words = list(BUILDS[: len(match.seating)])
    words[seat] = None
    if not right:
        words[seat - 1] = WRONG
    return words


def hand_in(match, *times, wrong=()):
    """By correspondence, each seat in its own time. None runs out of it."""
    for seat, seconds in enumerate(times):
        if seconds is None:
            match.act(seat, "open")
            match.time_out()
        else:
            take(match, seat, seconds, "slip", words=slip(match, seat, seat not in wrong))


@pytest.mark.parametrize(
    ("times", "wrong", "scores"),
    [
        pytest.param((30, 10, 50, 20, 40), (), (2, 4, 0, 3, 1), id="by speed, the last unlaid"),
        pytest.param((10, 20, 30, 40), (0,), (0, 4, 3, 0), id="the fastest slip is wrong"),
        pytest.param((10, 20, 30), (0, 1), (0, 0, 0), id="only the last slip is right"),
        pytest.param((None, 20, 30), (), (0, 4, 3), id="who runs out of time is the last"),
        pytest.param((None, None, 120), (), (0, 0, 4), id="two run out of time"),
        pytest.param((10, 10, 10), (), (4, 3, 0), id="equal times"),
    ],
)
def test_wholly_correct_slips_score_four_three_two_one(times, wrong, scores):
    match = game(len(times))
    hand_in(match, *times, wrong=wrong)
    assert (match.scores, match.view().round) == (scores, 2)


def test_the_solving_time_is_per_tower_and_the_towers_are_sealed_until_opened():
    match = game(4, solving_time=30)
    match.act(0, "open")
    assert match.prompt(0).deadline == match.now + timedelta(seconds=90)
    assert match.view(0).towers == tuple(tower_for(word.upper()) for word in BUILDS[:4])
    assert match.view(1).towers is match.view().towers is None


def test_a_slip_is_handed_in_once_and_gets_no_feedback_until_the_reveal():
    match = game()
    take(match, 2, 5, "slip", words=["ratte", "fever", None])
    answer = match.view(2).answer
    assert answer.right is None
    assert answer.slip == (SlipWord("RATTE", None), SlipWord("FEVER", None), None)
    with refused("not_your_turn"):
        match.act(2, "slip", words=slip(match, 2))
    hand_in(match, 10, 20)
    answer = match.view().reveals[-1].answers[0]
    assert answer.right is False
    assert answer.slip == (SlipWord("Ratte", True), SlipWord("FEVER", False), None)


@pytest.mark.parametrize("entry", [None, "", "<b>🙂", "Tas", "Sarre"])
def test_a_blank_or_a_scribble_is_wrong_but_never_refused(entry):
    match = game()
    take(match, 2, 5, "slip", words=[entry, "Feuer", None])
    hand_in(match, 10, 20)
    assert match.scores == (4, 0, 0)


def test_a_slip_needs_an_entry_for_each_seat():
    with refused("slip_length", words=2, seats=3):
        take(game(), 0, 5, "slip", words=["Feuer", "Blume"])


def test_the_most_points_after_three_rounds_win():
    match = race("all_or_nothing", 3)
    for times in ((1, 2, 3), (3, 2, 1), (2, 3, 1)):
        assert not match.result
        hand_in(build_all(match), *times)
    assert (match.scores, match.ranks) == ((7, 6, 8), (2, 3, 1))


def test_live_the_round_ends_when_all_slips_but_one_are_in():
    match = game(pace="live")
    match.act(1, "slip", words=slip(match, 1, right=False))
    assert match.view().finished == (1,)
    match.act(2, "slip", words=slip(match, 2))
    assert (match.scores, outcomes(match)[0]) == ((0, 0, 4), "beaten")


def test_live_a_player_without_a_tower_sits_the_round_out_as_its_last():
    match = game(pace="live")
    match.time_out()
    for seat in (0, 1):
        match.act(seat, "build", word=BUILDS[seat])
    match.time_out()
    match.time_out()
    assert match.view(0).towers[2] is None
    match.act(1, "slip", words=["Tasse", None, None])
    match.act(0, "slip", words=[None, "Feuer", None])
    assert (match.scores, outcomes(match)[2]) == ((3, 4, 0), "missed")


def test_without_a_solving_time_every_correct_slip_scores_one():
    match = game(solving_time=None)
    hand_in(match, 1, 2, DAY, wrong=[0])
    assert match.scores == (0, 1, 1)


def test_the_box_is_shared_by_default_only_when_live():
    assert race("all_or_nothing", 3, pace="live").options.shared_box
    match = race("all_or_nothing", 3)
    match.act(0, "build", word="Tasse")
    assert match.view(1).box == FULL_BOX


def test_a_shared_box_serves_whoever_comes_first_and_is_full_again_next_round():
    match = race("all_or_nothing", 3, shared_box=True)
    match.act(0, "build", word="Tasse")
    assert match.view().box == match.view(1).box == box_without(tower_for("TASSE"))
    with refused("box_short", colour="pink", needed=3, left=1):
        match.act(1, "build", word="Ratte")
    match.act(1, "build", word="Feuer")
    match.act(2, "build", word="Honig")
    hand_in(match, 1, 2, 3)
    assert match.view(1).box == FULL_BOX


def test_a_builder_for_whom_no_common_word_is_left_gets_a_fresh_box():
    words = ListedDictionary("de", ["Blume"], common=["Tasse", "Höhe"])
    match = Driver("all_or_nothing", words, 3, shared_box=True, umlauts=False)
    match.act(0, "build", word="Tasse")
    for seat in (1, 2):
        assert (match.view(seat).fresh_box, match.view(seat).box) == (True, FULL_BOX)
        match.act(seat, "build", word="Tasse")


def test_a_round_is_void_and_played_again_when_a_player_leaves_in_the_middle():
    match = game(4, rounds=1)
    hand_in(match, 1, 2, 3)
    match.act(3, "open")
    match.act(3, "resign")
    assert (match.view().reveals[-1].void, match.scores) == ("left", (0, 0, 0, 0))
    hand_in(build_all(match), 1, 2, 3)
    assert (match.scores, match.ranks) == ((4, 3, 0, 0), (1, 2, 3, 4))


def test_the_others_keep_their_towers_when_a_player_leaves_before_the_race():
    match = game(4)
    hand_in(match, 1, 2, 3, 4)
    for seat in range(3):
        match.act(seat, "build", word=BUILDS[seat])
    match.time_out()
    assert match.asked == dict.fromkeys(range(3), "open")


def test_with_fewer_than_three_left_the_standings_decide():
    match = game()
    hand_in(match, 1, 3, 2)
    match.act(0, "resign")
    assert match.ranks == (3, 2, 1)


@pytest.mark.parametrize("blank", [None, "", " "])
def test_live_two_who_give_up_leave_the_third_her_slip(blank):
    match = game(pace="live")
    for seat in (0, 1):
        match.act(seat, "slip", words=[blank] * 3)
    assert match.asked == {2: "slip"}
    match.act(2, "slip", words=slip(match, 2))
    assert match.scores == (0, 0, 4)
    assert outcomes(match) == {0: "gave_up", 1: "gave_up", 2: "handed_in"}


@pytest.mark.parametrize(("version", "scores"), [(2, (0, 4, 3)), (1, (0, 4, 0))])
def test_giving_up_makes_nobody_else_the_last(version, scores):
    match = game(version=version)
    take(match, 0, 1, "slip", words=[None] * 3)
    for seat in (1, 2):
        take(match, seat, 10 * seat, "slip", words=slip(match, seat))
    assert match.scores == scores


def test_a_slip_with_one_word_is_laid():
    match = game(pace="live")
    match.act(0, "slip", words=[None, WRONG, None])
    match.act(1, "slip", words=slip(match, 1))
    assert outcomes(match)[2] == "beaten"
