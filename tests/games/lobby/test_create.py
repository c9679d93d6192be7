import pytest

from accounts.models import User
from games.lobby import waiting_room
from games.models import Match
from games.rules.errors import Malformed
from games.rules.registry import MODES
from tests.accounts.pages import text
from tests.support.browsers import twin_of, visitor_at
from tests.support.matches import account, client_of
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db

URL = "/matches/new/"
FORM = {"mode": "stack_spell", "language": "en", "nickname": "Kim"}


def test_a_visitor_becomes_the_host_and_gets_a_link_to_share(client):
    choices = {"language": "de", "pace": "live", "live_turn": "30", "stack_spell-seats": "3"}
    page = client.post(URL, FORM | choices, follow=True)
    match = Match.objects.get()
    assert (match.status, match.language, match.seat_count) == ("open", "de", 3)
    assert (match.options["pace"], match.options["turn_seconds"]) == ("live", 30)
    assert match.seats.get(number=0).user.nickname == "Kim"
    assert f"/join/{match.invite}/" in page.text


@pytest.mark.parametrize("mode", MODES)
def test_every_game_can_be_set_up_with_its_defaults(client, mode):
    assert client.post(URL, FORM | {"mode": mode}, follow=True).status_code == 200
    assert Match.objects.get(mode=mode).status == ("playing" if MODES[mode].practice else "open")


def test_a_double_click_makes_one_match_and_a_later_click_another(clock):
    client = client_of(account("Ada"))
    first = client.post(URL, FORM).url
    assert client.post(URL, FORM).url == first
    assert client.post(URL, FORM | {"language": "de"}).url != first
    clock.wait(seconds=6)
    assert client.post(URL, FORM).url != first


def test_a_visitors_double_click_makes_one_guest_and_one_match():
    client = visitor_at(URL)
    assert twin_of(client).post(URL, FORM).url == client.post(URL, FORM).url
    assert (User.objects.count(), Match.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"mode": "chess"}, "Pick one of the games."),
        ({"mode": "\0"}, "Pick one of the games."),
        ({"language": "fr"}, "fr is not one of the available choices"),
        ({"stack_spell-seats": "9"}, "“Players” has a value that is not allowed."),
        ({"nickname": ""}, "Enter a nickname."),
        ({"nickname": "a\0b"}, "invisible or control characters"),
        ({"nickname": "x" * 5000}, "at most 20 characters"),
    ],
)
def test_a_bad_form_names_the_cause_and_makes_nothing(client, fields, cause):
    assert cause in text(client.post(URL, FORM | fields))
    assert (User.objects.count(), Match.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        (waiting_room.Setup("chess", "en", 2), "unknown_mode"),
        (waiting_room.Setup("duel", "fr", 2), "unknown_language"),
        (waiting_room.Setup("duel", "en", 3), "seat_count"),
        (waiting_room.Setup("duel", "en", 2, {"jokers": 1}), "unknown_option"),
    ],
)
def test_the_service_refuses_what_the_form_would_not_offer(setup, code):
    with refused(code, Malformed):
        waiting_room.create(account("Ada"), setup)
    assert not Match.objects.exists()
