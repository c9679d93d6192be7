from datetime import UTC, datetime, time, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import User
from games.rules.stack_spell.actions import Pass
from puzzles.play.streaks import streak, streaks_of
from puzzles.rules.streak import streak_lengths
from tests.puzzles.samples import CAT, MONDAY, play, stored, tray_of


@pytest.fixture(autouse=True)
def _monday_afternoon(set_clock):
    set_clock(datetime.combine(MONDAY, time(15), UTC))


def day(offset):
    return MONDAY + timedelta(days=offset)


@pytest.mark.parametrize(
    ("played", "length"),
    [
        ([], 0),
        ([0], 1),
        pytest.param([-2, -1], 2, id="today is still to come"),
        pytest.param([-3, -2], 0, id="yesterday was missed"),
        pytest.param([-4, -3, -1, 0], 2, id="a gap"),
        pytest.param([-1, 0, 1], 2, id="tomorrow counts once it is reached"),
    ],
)
def test_a_streak_is_a_row_of_dates(player, played, length):
    for offset in played:
        play(stored(tray_of(), day(offset)), player, CAT, Pass())
    assert streak(player, MONDAY) == length


def test_two_puzzles_of_one_date_count_once(player):
    play(stored(tray_of()), player, CAT, Pass())
    play(stored(tray_of("TOR"), language="de"), player, *tray_of("TOR").perfect_run())
    assert streak(player, MONDAY) == 1


@pytest.mark.parametrize(
    ("actions", "today"),
    [
        pytest.param([Pass()], MONDAY, id="without a point"),
        pytest.param([CAT, Pass()], day(1), id="late"),
    ],
)
def test_some_runs_do_not_count(player, actions, today, set_clock):
    set_clock(datetime.combine(today, time(15), UTC))
    play(stored(tray_of()), player, *actions, today=today)
    assert streak(player, today) == 0


def test_visitors_and_other_players_have_no_share_in_it(player):
    play(stored(tray_of()), player, CAT, Pass())
    assert streak(None, MONDAY) == streak(User.objects.create_guest(), MONDAY) == 0


def test_a_run_counts_from_its_first_point_and_finishing_it_late_takes_nothing_back(
    player, set_clock
):
    tray = stored(tray_of())
    play(tray, player, CAT)
    assert streak(player, MONDAY) == 1
    set_clock(datetime.combine(day(7), time(15), UTC))
    assert play(tray, player, Pass(), today=day(7)).late
    assert streaks_of(player, day(7)).longest == 1


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(*[st.sets(st.integers(-12, 2))] * 2)
def test_spans_give_what_counting_day_by_day_does(played, excused):
    length = longest = 0
    for offset in range(-12, 1):
        length = length + 1 if offset in played else length if offset in excused | {0} else 0
        longest = max(longest, length)
    spans = [(day(offset), day(offset + (offset + 1 in played))) for offset in played]
    assert streak_lengths(spans, set(map(day, excused)), MONDAY) == (length, longest)
