from datetime import timedelta

import pytest

from accounts.models import User
from games.rules.stack_spell.actions import Pass
from puzzles.services.streaks import streak
from tests.puzzles.samples import CAT, MONDAY, play, stored, tray_of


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
        pytest.param([-1, 0, 1], 3, id="flown back over the date line"),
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
        pytest.param([CAT], MONDAY, id="unfinished"),
        pytest.param([Pass()], MONDAY, id="without a point"),
        pytest.param([CAT, Pass()], day(1), id="late"),
    ],
)
def test_some_runs_do_not_count(player, actions, today):
    play(stored(tray_of()), player, *actions, today=today)
    assert streak(player, today) == 0


def test_visitors_and_other_players_have_no_share_in_it(player):
    play(stored(tray_of()), player, CAT, Pass())
    assert streak(None, MONDAY) == streak(User.objects.create_guest(), MONDAY) == 0
