import pytest

from accounts.models import User
from games.kit.errors import Forbidden
from games.lobby import waiting_room
from tests.accounts.pages import text
from tests.support.browsers import twin_of, visitor_at
from tests.support.matches import StoredMatch, account, stored_rows
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def test_the_last_seat_starts_the_match(client):
    match = StoredMatch(seats=3, seated=1)
    match.client(1).post(match.url("join"))
    assert match.row.status == "open"
    assert client.post(match.url("join"), {"nickname": "Kim"}).url == match.url()
    assert (match.row.status, match.names) == ("playing", ["Ada", "Ben", "Kim"])


def test_looking_at_an_invitation_takes_no_seat(client):
    match = StoredMatch(seated=1)
    assert "Ada invites you to play" in text(client.get(match.url("join")))
    assert match.names == ["Ada"]
    assert not User.objects.filter(is_guest=True).exists()


def test_joining_twice_is_joining_once():
    match = StoredMatch(seats=3, seated=2)
    before = stored_rows()
    assert match.client(1).post(match.url("join")).url == match.url()
    waiting_room.join(match.id, match.users[1], match.invite)
    assert stored_rows() == before


@pytest.mark.parametrize("seats", [2, 3])
def test_a_visitor_whose_join_is_sent_twice_gets_one_seat_and_keeps_it(seats):
    match = StoredMatch(seats=seats, seated=1)
    client = visitor_at(match.url("join"))
    twin_of(client).post(match.url("join"), {"nickname": "Kim"})
    page = client.post(match.url("join"), {"nickname": "Kim"}, follow=True)
    assert page.context["match"].seat == 1
    assert match.names == ["Ada", "Kim"]


def test_a_wrong_invite_takes_no_seat(client):
    match = StoredMatch(seated=1)
    assert client.post("/join/wrong/", {"nickname": "Kim"}).status_code == 404
    with refused("wrong_invite", Forbidden):
        waiting_room.join(match.id, account("Ben"), "wrong 🙂")
    assert match.names == ["Ada"]


def test_a_latecomer_is_told_and_may_watch(client):
    match = StoredMatch()
    page = client.post(match.url("join"), {"nickname": "Kim"})
    assert "This match has already started. Watch" in text(page)
    assert not User.objects.filter(is_guest=True).exists()


def test_two_guests_at_a_table_have_different_names():
    match = StoredMatch(seats=3, seated=1)
    visitor_at(match.url("join")).post(match.url("join"), {"nickname": "Kim"})
    page = visitor_at(match.url("join")).post(match.url("join"), {"nickname": "KIM"})
    assert "has that name already" in text(page)
    assert match.names == ["Ada", "Kim"]


def test_a_nickname_stays_text(client):
    match = StoredMatch(seated=1)
    client.post(match.url("join"), {"nickname": "<u>Kim"})
    for url in (match.url(), "/matches/"):
        page = match.client(0).get(url).text
        assert "&lt;u&gt;Kim" in page
        assert "<u>" not in page


def test_a_spectator_never_sees_the_invite(client):
    match = StoredMatch(seated=1)
    assert match.invite in match.client(0).get(match.url()).text
    assert match.invite not in client.get(match.url()).text
