"""Streaks as a player meets them: with a clock, a time zone and today's page."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from games.models import Outage
from puzzles.models import Attempt, Puzzle
from tests.puzzles.play.views.pages import act, card, url_of, word
from tests.puzzles.samples import stored, towers_of, tray_of

BERLIN, LOS_ANGELES, SYDNEY = "Europe/Berlin", "America/Los_Angeles", "Australia/Sydney"


class Traveller:
    def __init__(self, client, monkeypatch):
        self.client, self.monkeypatch = client, monkeypatch

    def at(self, wall_clock, zone=BERLIN):
        moment = datetime.fromisoformat(wall_clock).replace(tzinfo=ZoneInfo(zone))
        self.monkeypatch.setattr("django.utils.timezone.now", lambda: moment)
        self.client.cookies["time_zone"] = zone
        self.today = moment.date()
        return self

    def tray(self, day=None):
        day = day or self.today
        if not Puzzle.objects.filter(date=day).exists():
            stored(towers_of(), day)
            stored(tray_of(), day)
        return Puzzle.objects.get(date=day, kind="tray")

    def play(self, day=None, words=("CAT", "DOG")):
        for text in words:
            assert act(self.client, self.tray(day), word(text)).status_code == 200

    @property
    def streaks(self):
        self.tray()
        return self.client.get("/").context["streaks"]


@pytest.fixture
def player(client, monkeypatch, settings):
    settings.SESSION_COOKIE_AGE = 10**9
    return Traveller(client, monkeypatch)


@pytest.mark.parametrize(
    "moments",
    [
        pytest.param(["2027-03-27 23:59", "2027-03-28 23:59", "2027-03-29 00:00"], id="23 hours"),
        pytest.param(["2027-10-30 00:00", "2027-10-31 23:59", "2027-11-01 23:59"], id="25 hours"),
    ],
)
def test_short_and_long_days_count_once_each(player, moments):
    for length, moment in enumerate(moments, start=1):
        player.at(moment).play()
        assert player.streaks.current == length


def test_a_missed_day_of_23_hours_breaks_it_once_it_has_ended_everywhere(player):
    player.at("2027-03-27 23:59").play()
    player.at("2027-03-29 00:01").play()
    assert player.at("2027-03-29 14:00").streaks.current == 1


def test_flying_east_over_the_date_line_repeats_a_date_and_loses_nothing(player):
    player.at("2027-01-04 09:00", SYDNEY).play()
    player.at("2027-01-05 00:30", SYDNEY).play()
    assert player.at("2027-01-04 20:00", LOS_ANGELES).streaks.current == 1
    assert player.at("2027-01-05 09:00", LOS_ANGELES).streaks.current == 2
    player.at("2027-01-06 09:00", LOS_ANGELES).play()
    assert player.streaks.current == 3


def test_flying_west_skips_a_date_which_stays_open_as_long_as_it_lasts_anywhere(player):
    tuesday = date(2027, 1, 5)
    player.at("2027-01-04 22:00", LOS_ANGELES).play()
    streaks = player.at("2027-01-06 19:00", SYDNEY).streaks
    assert (streaks.current, streaks.open_day) == (1, tuesday)
    assert f'{tuesday}/">Tuesday’s puzzles are still open. Score' in player.client.get("/").text
    player.play()
    player.play(tuesday)
    assert (player.streaks.current, player.streaks.open_day) == (3, None)


@pytest.mark.parametrize(("begun", "on_time"), [("00:01", True), ("12:59", True), ("13:00", False)])
def test_a_run_is_on_time_until_noon_utc_and_its_page_says_so_first(player, begun, on_time):
    monday = date(2027, 1, 4)
    opened = card(player.at("2027-01-04 23:57").client, player.tray())
    page = player.at(f"2027-01-05 {begun}").client.get(url_of(player.tray(monday)))
    assert ("Still on time if you begin within" in page.text) == on_time
    assert ("this run is late" in page.text) != on_time
    assert (page.context["card"].seq > opened.seq) != on_time  # News to a page left open.
    assert player.streaks.open_day == (monday if on_time else None)
    player.play(monday)
    assert (Attempt.objects.get().on_time, player.streaks.current) == (on_time, on_time)


def test_where_the_day_begins_first_the_day_before_yesterday_can_be_open(player):
    player.at("2027-01-06 00:30", "Pacific/Kiritimati")
    assert player.streaks.open_day == date(2027, 1, 4)
    player.play(date(2027, 1, 4))
    assert Attempt.objects.get().on_time


def test_tomorrows_page_says_when_it_opens_and_its_run_counts_only_then(player):
    tomorrow = player.at("2027-01-04 15:00", "Europe/London").tray(date(2027, 1, 5))
    for url in ("/daily/en/36/", url_of(tomorrow)):
        page = player.client.get(url, follow=True).text
        assert 'data-until="2027-01-05T00:00:00+00:00"' in page
        assert "<game-board" not in page
    player.play()
    player.play(tomorrow.date)
    assert "<game-board" in player.client.get(url_of(tomorrow)).text
    assert (player.streaks.current, player.streaks.longest) == (1, 1)
    assert player.at("2027-01-05 00:00", "Europe/London").streaks.current == 2


def test_a_puzzle_begun_before_midnight_counts_for_its_own_date(player):
    player.at("2027-01-03 12:00").play()
    player.at("2027-01-04 23:58").play(words=["CAT"])
    assert player.at("2027-01-05 00:03").streaks.open_day == date(2027, 1, 4)
    player.play(date(2027, 1, 4), words=["DOG"])
    assert player.streaks.current == 2
    assert not Attempt.objects.filter(on_time=False).exists()
    assert player.at("2027-01-06 13:00").streaks.current == 0


def test_a_withdrawn_date_breaks_no_streak_and_adds_nothing(player):
    player.at("2027-01-04 12:00").play()
    Puzzle.objects.filter(pk=player.tray(date(2027, 1, 5)).pk).update(withdrawn=True)
    assert player.at("2027-01-06 14:00").streaks.current == 1
    player.play()
    assert (player.streaks.current, player.streaks.longest) == (2, 2)


@pytest.mark.parametrize(("back_at", "length"), [("06 00:00", 2), ("05 23:00", 1)])
def test_only_a_day_wholly_lost_to_an_outage_is_excused(player, back_at, length):
    player.at("2027-01-04 12:00").play()
    start, end = (datetime.fromisoformat(f"2027-01-{at}+01:00") for at in ("04 20:00", back_at))
    Outage.objects.create(starts_at=start, ends_at=end)
    player.at("2027-01-06 14:00").play()
    assert player.streaks.current == length
