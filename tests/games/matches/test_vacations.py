"""Vacation and outage amnesty."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from games.matches import sights
from games.matches.clocks import outages, vacations
from games.models import Outage
from games.rules import codec
from games.tasks.deadlines import sweep_deadlines
from tests.support.matches import CAT, duel_with_sealed_towers, known_tray_match
from tests.support.refusals import refused
from tests.support.replays import replay

pytestmark = pytest.mark.django_db

DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def _midyear(clock):
    clock.now = datetime(2027, 6, 1, 12, tzinfo=UTC)


def deadline(match, seat=0):
    return match.seats[seat].deadline


def test_a_vacation_moves_the_deadline_by_a_recorded_action_that_replays(clock):
    match = known_tray_match()
    before = deadline(match)
    clock.wait(days=1)
    vacations.begin(match.users[0], 7)
    assert deadline(match) == before + 7 * DAY
    assert match.actions == ["postpone"]
    *_, (_, state) = replay(match.row)
    assert codec.dump(state.table) == match.row.state["table"]


def test_a_turn_that_comes_during_a_vacation_starts_when_it_ends(clock):
    match = known_tray_match()
    vacations.begin(match.users[1], 5)
    back = clock.now + 5 * DAY
    clock.wait(days=2)
    match.act(0, CAT)
    assert deadline(match, 1) == back + 3 * DAY
    assert "Ben is on vacation" in match.client(0).get(match.url()).text
    assert "You are on vacation" in match.client(1).get(match.url()).text


def test_coming_back_early_leaves_the_time_that_was_left_and_the_days_not_begun(clock):
    match = known_tray_match()
    clock.wait(days=1)
    vacations.begin(match.users[0], 10)
    clock.wait(days=3, hours=1)
    vacations.end(match.users[0])
    assert deadline(match) == clock.now + 2 * DAY
    assert vacations.days_left(match.users[0]) == 17


def test_a_year_has_twenty_one_days(clock):
    ada = known_tray_match().users[0]
    vacations.begin(ada, 20)
    with refused("on_vacation"):
        vacations.begin(ada, 1)
    clock.wait(days=30)
    with refused("vacation_days", left=1):
        vacations.begin(ada, 2)
    clock.wait(days=200)
    assert vacations.days_left(ada) == 21


def test_a_vacation_does_not_revive_a_deadline_that_had_passed(clock):
    match = known_tray_match()
    clock.wait(days=3, seconds=1)
    vacations.begin(match.users[0], 7)
    assert match.row.status == "aborted"


def test_a_vacation_pauses_neither_a_live_turn_nor_a_solving_clock():
    live, duel = known_tray_match(pace="live"), duel_with_sealed_towers()
    duel.act(0, {"type": "open"})
    before = deadline(live), deadline(duel)
    vacations.begin(live.users[0], 7)
    assert (deadline(live), deadline(duel)) == before


@pytest.mark.parametrize("days", ["", "0", "22", "-1", "1.5", "9" * 5000, "²"])
def test_a_bad_number_of_days_names_the_range(days):
    client = known_tray_match().client(0)
    assert "from 1 to 21" in client.post("/vacation/begin/", {"days": days}, follow=True).text


def test_the_matches_page_starts_and_ends_a_vacation():
    client = known_tray_match().client(0)
    begun = client.post("/vacation/begin/", {"days": 3}, follow=True).text
    assert "Your vacation has begun." in begun
    assert "are paused until" in begun
    ended = client.post("/vacation/end/", follow=True).text
    assert "Welcome back." in ended
    assert "Start my vacation" in ended


@pytest.mark.parametrize("first_path", ["sweep", "page", "move"])
def test_whatever_comes_first_after_an_outage_moves_the_deadline(clock, first_path):
    match = known_tray_match()
    before = deadline(match)
    sweep_deadlines()
    clock.wait(days=5)
    if first_path == "move":
        match.act(0, CAT)
        assert match.actions == ["postpone", "word"]
        return
    sweep_deadlines() if first_path == "sweep" else sights.look(match.id, None)
    assert (match.row.status, deadline(match)) == ("playing", before + 5 * DAY)


def test_a_deadline_still_ahead_moves_too_and_only_once(clock):
    match = known_tray_match()
    before = deadline(match)
    sweep_deadlines()
    clock.wait(hours=8)
    for _ in range(3):
        sweep_deadlines()
        clock.wait(seconds=10)
    assert deadline(match) == before + timedelta(hours=8)
    assert match.row.wake_at == deadline(match)


def test_an_outage_during_a_vacation_counts_once(clock):
    match = known_tray_match()
    before = deadline(match)
    vacations.begin(match.users[0], 4)
    clock.wait(days=3)
    sweep_deadlines()
    clock.wait(days=5)
    sweep_deadlines()
    assert deadline(match) == before + 8 * DAY


def test_a_steady_pulse_forgives_nothing(clock):
    match = known_tray_match(pace="live", turn_seconds=30)
    for _ in range(5):
        sweep_deadlines()
        clock.wait(seconds=10)
    assert (match.actions, Outage.objects.count()) == (["timeout"], 0)


def test_an_outage_does_not_stop_a_solving_clock(clock):
    match = duel_with_sealed_towers()
    match.act(0, {"type": "open"})
    sweep_deadlines()
    clock.wait(hours=1)
    sweep_deadlines()
    assert match.state.race.of(0).outcome == "out_of_time"


def test_a_day_is_lost_only_where_the_outage_covered_all_of_it():
    start = datetime(2027, 6, 1, 21, tzinfo=UTC)
    Outage.objects.create(starts_at=start, ends_at=start + timedelta(hours=26))
    assert outages.lost_days(ZoneInfo("Europe/Berlin")) == {date(2027, 6, 2)}
    assert outages.lost_days(ZoneInfo("UTC")) == set()
