from datetime import timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.glicko import Skill
from games.rules.rating_curve import MAX_POINTS, extended

skills = st.builds(Skill, st.floats(400, 3200), st.floats(60, 350), st.floats(0.03, 0.1))
A_SECOND = timedelta(seconds=1)


def test_glickmans_worked_example():
    games = [(Skill(1400, 30), 1), (Skill(1550, 100), 0), (Skill(1700, 300), 0)]
    after = Skill(1500, 200, 0.06).after_playing(games)
    # He rounds on the way.
    assert after.rating == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_an_upset_raises_the_volatility():
    assert Skill(1200, 60).after_playing([(Skill(2200, 60), 1)] * 4).volatility > 0.0601


def test_no_amount_of_play_takes_the_deviation_under_sixty():
    assert Skill(deviation=60).after_playing([(Skill(deviation=60), 0.5)] * 7).deviation == 60


def test_idleness_raises_the_deviation_up_to_a_newcomers():
    known = Skill(1800, 60)
    assert known.after_idling(timedelta(days=30)).deviation > 64
    assert known.after_idling(timedelta(days=36500)) == Skill(1800, 350)
    assert known.after_idling(timedelta(days=-1)) == known


def test_a_rating_is_provisional_from_a_deviation_of_160():
    assert Skill(deviation=160).provisional
    assert not Skill(deviation=159.99).provisional


def test_a_rating_is_established_for_as_long_as_it_says():
    known = Skill(deviation=90)
    assert not known.after_idling(known.established_for - A_SECOND).provisional
    assert known.after_idling(known.established_for + A_SECOND).provisional


@given(skills, skills)
def test_a_win_gains_a_loss_costs_and_a_draw_lies_between(player, opponent):
    lost, drew, won = (player.after_playing([(opponent, score)]).rating for score in (0, 0.5, 1))
    assert lost < player.rating < won
    assert lost < drew < won


def test_a_long_curve_keeps_its_ends_and_an_even_spread():
    curve = []
    for day in range(3000):
        curve = extended(curve, day, 1500 + day)
    assert (len(curve), curve[0], curve[-1]) == (MAX_POINTS, [0, 1500], [2999, 4499])
    assert max(b[0] - a[0] for a, b in pairwise(curve)) < 3 * 3000 / MAX_POINTS
