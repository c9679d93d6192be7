from unittest.mock import Mock

import pytest
from django.db import OperationalError

from games.matches.clocks import deadlines
from games.models import Match
from games.tasks.deadlines import sweep_deadlines
from tests.puzzles.samples import stored, towers_of, tray_of
from tests.support.matches import CAT, DOG, RESIGN, known_tray_match, stored_rows

pytestmark = pytest.mark.django_db

PATHS = {
    "sweep": lambda match: sweep_deadlines(),
    "page": lambda match: match.client(0).get(match.url()),
    "fragment": lambda match: match.client(0).get(match.url("match_fragment")),
    "invitation": lambda match: match.client(0).get(match.url("join")),
    "list": lambda match: match.client(1).get("/matches/"),
    "today": lambda match: match.client(1).get("/"),
    "late move": lambda match: match.post(1, DOG),
    "move out of turn": lambda match: match.post(0, DOG),
    "malformed move": lambda match: match.post(1, {}),
    "resignation": lambda match: match.post(0, RESIGN),
}


@pytest.mark.parametrize("path", PATHS)
def test_an_overdue_clock_is_applied_first_on_every_path(clock, path):
    match = known_tray_match()
    match.act(0, CAT)
    clock.wait(days=3, microseconds=1)
    for rules in (towers_of(), tray_of()):
        stored(rules, clock.now.date())
    PATHS[path](match)
    assert match.actions == ["word", "timeout"]
    assert [(seat.rank, seat.left) for seat in match.seats] == [(1, ""), (2, "timed_out")]


def test_a_move_in_the_last_instant_counts(clock):
    match = known_tray_match()
    clock.wait(days=3)
    deadlines.sweep()
    match.act(0, CAT)
    assert match.actions == ["word"]


def test_a_live_player_who_is_late_loses_the_turn_and_the_next_gets_full_time(clock):
    match = known_tray_match(pace="live", turn_seconds=30)
    match.act(0, CAT)
    clock.wait(hours=1)
    assert match.post(1, DOG).json()["code"] == "not_your_turn"
    assert match.actions == ["word", "timeout"]
    assert (match.row.wake_at - clock.now).total_seconds() == 30


def test_sweeping_twice_is_sweeping_once_and_spares_what_is_not_due(clock):
    due, endless = known_tray_match(), known_tray_match(turn_seconds=None)
    clock.wait(days=100)
    deadlines.sweep()
    before = stored_rows()
    deadlines.sweep()
    assert stored_rows() == before
    assert (due.row.status, endless.row.status) == ("aborted", "playing")


def test_a_broken_match_holds_up_no_other_and_is_tried_again_later(clock, caplog):
    broken = known_tray_match()
    clock.wait(seconds=1)
    sound, state = known_tray_match(), broken.row.state
    Match.objects.filter(pk=broken.id).update(mode_version=99)
    clock.wait(days=4)
    deadlines.sweep()
    deadlines.sweep()
    assert (broken.row.state, sound.row.status) == (state, "aborted")
    assert caplog.text.count(f"deadline of match {broken.id}") == 1

    Match.objects.filter(pk=broken.id).update(mode_version=sound.row.mode_version)
    clock.wait(minutes=2)
    deadlines.sweep()
    assert broken.row.status == "aborted"


def test_the_log_of_a_broken_match_holds_none_of_its_state(clock, caplog):
    match = known_tray_match()
    Match.objects.update(state=match.row.state | {"later": "PLANTED"})
    clock.wait(days=4)
    deadlines.sweep()
    assert match.id in caplog.text
    assert "PLANTED" not in caplog.text


def test_a_database_that_goes_away_in_mid_sweep_puts_no_match_off(clock, monkeypatch):
    match = known_tray_match(pace="live")
    due = match.row.wake_at
    clock.wait(minutes=2)
    monkeypatch.setattr(deadlines, "settle", Mock(side_effect=OperationalError))
    with pytest.raises(OperationalError):
        deadlines.sweep()
    assert match.row.wake_at == due
