import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.lobby import waiting_room
from games.matches.views import lists
from games.notices import inbox
from games.rules.registry import MODES
from tests.accounts.pages import PASSWORD, log_in, sign_up, text
from tests.puzzles.samples import stored, towers_of, tray_of
from tests.support.matches import CAT, RESIGN, StoredMatch, account, client_of, known_tray_match

pytestmark = pytest.mark.django_db


def listed(client, part, query=""):
    return [match.id for match in client.get(f"/matches/{query}").context[part]]


def test_the_most_urgent_turn_comes_first_and_ended_matches_apart():
    waiting, ended = known_tray_match(), known_tray_match()
    endless, urgent = known_tray_match(turn_seconds=None), known_tray_match(pace="live")
    relaxed = known_tray_match()
    waiting.act(0, CAT)
    ended.act(0, RESIGN)
    client = waiting.client(0)
    assert listed(client, "running") == [urgent.id, relaxed.id, endless.id, waiting.id]
    assert listed(client, "past") == [ended.id]
    assert client.get("/matches/").context["turns_waiting"]() == 3


def test_ended_matches_come_in_pages_and_any_page_number_will_do(monkeypatch):
    monkeypatch.setattr(lists, "PER_PAGE", 1)
    older, newer = StoredMatch(), StoredMatch()
    for match in (older, newer):
        match.act(0, RESIGN)
    for number, match in (("1", newer), ("2", older), ("9" * 30, older), ("%00", newer)):
        assert listed(older.client(0), "past", f"?page={number}") == [match.id]


def test_an_empty_list_says_what_to_do(client):
    assert "With whom? A friend Send them a link" in text(client.get("/matches/"))


@pytest.mark.parametrize("url", ["/matches/", "/"])
def test_more_matches_take_no_more_queries(clock, url):
    for rules in (towers_of(), tray_of()):
        stored(rules, clock.now.date())
    client = client_of(account("Ada"))

    def queries():
        client.get(url)
        with CaptureQueriesContext(connection) as captured:
            assert client.get(url).status_code == 200
        return len(captured)

    # The bell costs one query once anything is unread, as a start will be below.
    inbox.tell(account("Ada"), known_tray_match().row, "started")
    StoredMatch().act(0, RESIGN)
    StoredMatch(seated=1)  # So do the names that open matches wait for.
    few = queries()
    for key, mode in MODES.items():
        StoredMatch(key, mode.seat_counts[0])
        StoredMatch(key, mode.seat_counts[-1] if key != "duel" else 2, seated=1)
        StoredMatch(key, mode.seat_counts[0]).act(0, RESIGN)
    assert queries() == few


def test_signing_up_keeps_a_guests_matches(client):
    match = StoredMatch(seated=1)
    client.post(match.url("join"), {"nickname": "Kimmy"})
    sign_up(client, username="Kim")
    assert match.names == ["Ada", "Kimmy"]
    assert listed(client, "running") == [match.id]


def test_a_guest_who_logs_in_as_their_opponent_does_not_hold_two_seats(client):
    match = StoredMatch(seated=1)
    match.users[0].set_password(PASSWORD)
    match.users[0].save()
    match.client(0)  # An account that has never logged in would take the guest's name.
    client.post(match.url("join"), {"nickname": "Kimmy"})
    log_in(client, login="Ada")
    assert match.names == ["Ada", "Kimmy"]
    assert client.get(match.url()).context["match"].seat == 0


def test_running_matches_come_in_pages_and_none_is_left_out():
    ada = account("Ada")
    made = {waiting_room.create(ada, waiting_room.Setup("duel", "en", 2)).pk for _ in range(22)}
    client = client_of(ada)
    first, second = (listed(client, "running", query) for query in ("", "?running=2"))
    assert (len(first), {*first, *second}) == (20, made)
    assert 'href="?running=2"' in client.get("/matches/").text
