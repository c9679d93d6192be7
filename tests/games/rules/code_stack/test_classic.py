from datetime import timedelta

import pytest

from games.rules.code_stack.stones import tower_for
from games.rules.options import DAY
from games.rules.table import Result
from tests.games.rules.code_stack.rounds import (
    BUILDS,
    WRONG,
    build_all,
    outcomes,
    race,
    take,
    wrong_words,
)
from tests.support.refusals import refused


def classic(seats=3, **options):
    return build_all(race("classic", seats, **options))


def solve_round(match):
    """The solvers all crack the tower, the lowest seat fastest."""
    word = BUILDS[match.view().builder]
    for seat in sorted(match.asked):
        take(match, seat, 1 + seat, "guess", word=word)


def test_the_name_that_sorts_first_builds_first_and_the_seats_follow_in_order():
    match = race("classic", names=["Zoe", "emil", "Ömer"])
    builders = []
    for _ in range(4):
        builders.append(match.view().builder)
        solve_round(build_all(match))
    assert builders == [1, 2, 0, 1]


def test_a_rated_match_draws_its_first_builder():
    assert {race("classic", 3, rated=True, seed=n).view().builder for n in "abcdefghi"} == {0, 1, 2}


def test_the_tower_is_sealed_until_the_solver_opens_it():
    match = classic()
    with refused("not_now"):
        match.act(1, "guess", word="Tasse")
    match.wait(DAY)
    match.act(1, "open")
    towers = [match.view(seat).tower for seat in (1, 2, None)]
    assert towers == [tower_for("TASSE"), None, None]
    assert match.prompt(1).deadline == match.now + timedelta(seconds=60)


def test_the_shortest_time_scores_with_any_word_that_fits_whoever_opened_first():
    match = classic()
    take(match, 1, 20, "guess", word="Tasse")
    assert (match.scores, match.view(1).answer.seconds) == ((0, 0, 0), 20)
    match.wait(2 * DAY)
    take(match, 2, 19, "guess", word="Ratte")
    reveal = match.view().reveals[-1]
    assert match.scores == reveal.points == (0, 0, 1)
    assert reveal.builds[0].spelling == "Tasse"
    assert [(a.seat, a.word, a.seconds) for a in reveal.answers] == [
        (2, "Ratte", 19),
        (1, "Tasse", 20),
    ]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_equal_times_go_to_the_earlier_hand_in(order):
    match = classic()
    for seat in (1, 2):
        match.act(seat, "open")
    match.wait(10)
    for seat in order:
        match.act(seat, "guess", word="Tasse")
    assert match.scores[order[0]] == sum(match.scores) == 1


def test_the_builder_scores_when_nobody_solves():
    match = classic()
    take(match, 1, 5, "give_up")
    match.act(2, "open")
    match.time_out()
    assert match.scores == (1, 0, 0)
    assert outcomes(match) == {1: "gave_up", 2: "out_of_time"}
    assert not match.sight().departures


def test_an_answer_in_the_last_instant_counts():
    match = classic(2)
    take(match, 1, 60, "guess", word="Tasse")
    assert match.scores == (0, 1)


def test_a_wrong_guess_keeps_the_prompt_and_the_fortieth_ends_the_attempt():
    match = classic()
    match.act(1, "open")
    prompt = match.prompt(1)
    for left, word in zip(range(40, 0, -1), [*wrong_words(39), "Feuer"], strict=True):
        assert (match.prompt(1), match.view(1).guesses_left) == (prompt, left)
        match.wait(1)
        match.act(1, "guess", word=word)
    assert match.view(1).last_guess.reason == "wrong_colour"
    assert (match.prompt(1), match.view(1).answer.outcome) == (None, "out_of_guesses")


def test_the_fortieth_guess_may_be_right_and_a_third_in_a_second_is_refused():
    match = classic(2)
    match.act(1, "open")
    for word in wrong_words(39):
        match.wait(0.5)
        match.act(1, "guess", word=word)
    with refused("too_fast"):
        match.act(1, "guess", word="Tasse")
    match.wait(0.5)
    match.act(1, "guess", word="Tasse")
    assert match.scores == (0, 1)


def test_the_first_to_five_points_wins_at_once():
    match = race("classic", 2)
    while not match.result:
        solve_round(build_all(match))
    assert (match.scores, match.ranks) == ((4, 5), (2, 1))
    assert (match.view().phase, match.view().round) == ("over", 9)


@pytest.mark.parametrize("seed", "abcd")
def test_a_rated_match_tests_the_target_only_after_a_full_rotation(seed):
    match = race("classic", 2, rated=True, target=2, seed=seed)
    while not match.result:
        solve_round(build_all(match))
    assert (match.scores, match.ranks) == ((2, 2), (1, 1))


def test_live_all_clocks_start_together_after_three_seconds():
    match = race("classic", 3, pace="live")
    match.act(0, "build", word="Tasse")
    view = match.view(1)
    assert (view.phase, view.tower, match.asked) == ("countdown", None, {})
    assert view.starts_at == match.now + timedelta(seconds=3)
    match.now += timedelta(seconds=4)
    match.time_out()
    assert match.view().tower == tower_for("TASSE")
    deadlines = {match.prompt(1).deadline, match.prompt(2).deadline, match.view().deadline}
    assert deadlines == {match.now + timedelta(seconds=60)}, "a late alarm costs no time"


def test_live_the_first_right_answer_ends_the_round():
    match = classic(pace="live")
    match.act(2, "guess", word="Ratte")
    assert (match.scores, match.asked) == ((0, 0, 1), {1: "build"})
    assert outcomes(match) == {2: "solved", 1: "beaten"}


def test_live_a_missed_build_passes_the_turn():
    match = classic(pace="live")
    match.act(2, "guess", word="Ratte")
    match.time_out()
    reveal = match.view().reveals[-1]
    assert (reveal.void, reveal.missed, reveal.points) == ("missed", (1,), (0, 0, 0))
    assert match.asked == {2: "build"}


def test_without_a_solving_time_every_right_answer_scores_within_the_turn_deadline():
    match = classic(4, solving_time=None, target=1)
    take(match, 1, 2 * DAY, "guess", word="Tasse")
    take(match, 2, 1, "guess", word="Ratte")
    match.act(3, "open")
    assert match.prompt(3).deadline == match.now + timedelta(days=3)
    match.act(3, "give_up")
    assert (match.scores, match.ranks) == ((0, 1, 1, 0), (3, 1, 1, 3))
    assert not match.options.ratable


def test_a_solver_who_never_opens_the_first_tower_aborts_the_match():
    match = classic()
    take(match, 1, 5, "guess", word="Tasse")
    match.time_out()
    assert match.result == Result(ranks=None)


def test_the_round_is_void_when_its_builder_leaves():
    match = classic()
    take(match, 1, 5, "guess", word="Tasse")
    match.act(2, "open")
    match.act(0, "resign")
    assert (match.view().reveals[-1].void, match.view().round) == ("left", 1)
    assert (match.scores, match.asked) == ((0, 0, 0), {1: "build"})


def test_the_round_goes_on_without_a_solver_who_leaves_however_fast_they_were():
    match = classic()
    take(match, 1, 5, "guess", word="Tasse")
    match.act(2, "open")
    match.act(1, "resign")
    match.wait(30)
    match.act(2, "guess", word="Tasse")
    assert (match.scores, match.asked) == ((0, 0, 1), {2: "build"})


def test_a_departure_that_ends_the_match_reveals_the_open_round():
    match = classic(seats=2)
    match.act(1, "open")
    match.act(1, "resign")
    reveal = match.view().reveals[-1]
    assert (match.ranks, reveal.void, reveal.points) == ((1, 2), "left", (0, 0))
    assert [built.word for built in reveal.builds] == [BUILDS[0].upper()]


@pytest.mark.parametrize(("version", "left"), [(2, 38), (1, 37)])
def test_a_repeated_guess_is_not_counted_again(version, left):
    match = build_all(race("classic", 2, version=version))
    match.act(1, "open")
    for word in ("Feuer", WRONG, "FEUER"):
        match.wait(1)
        match.act(1, "guess", word=word)
    assert (match.view(1).guesses_left, match.view(1).last_guess.word) == (left, "FEUER")
