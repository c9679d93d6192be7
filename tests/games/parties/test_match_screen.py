"""Any live match on a big screen."""

import re

import pytest
from django.test import Client

from games.models.party import JoinCode
from games.rules.registry import MODES
from games.tasks.parties import sweep_parties
from tests.support.matches import RESIGN, StoredMatch

pytestmark = pytest.mark.django_db


def code_on(response):
    found = re.search(r'class="join-code"[^>]*>(\w+)', response.text)
    return found and found[1]


def test_its_code_leads_to_a_free_seat_and_goes_when_the_seats_are_full():
    match, phone = StoredMatch("classic", 2, seated=1, pace="live"), Client()
    url = match.url("match_screen")
    assert url in match.client(0).get(match.url()).text
    code = code_on(match.client(0).get(url))
    invitation = phone.get(f"/p/{code}", follow=True)
    assert f"{url}?invite={match.invite}" in invitation.text
    assert code_on(Client().get(url, {"invite": match.invite})) == code
    phone.post(invitation.request["PATH_INFO"], {"nickname": "Kim"})
    assert match.names == ["Ada", "Kim"]
    assert code_on(match.client(0).get(url)) is None
    sweep_parties()
    assert not JoinCode.objects.exists()


def test_a_mere_spectator_gets_no_code():
    match = StoredMatch("classic", 2, seated=1, pace="live")
    assert code_on(Client().get(match.url("match_screen"), {"invite": "wrong"})) is None


def test_a_players_own_screen_shows_none_of_their_secrets():
    match = StoredMatch("duel", pace="live")
    match.act(0, {"type": "build", "word": "HOUSE"})
    assert "HOUSE" in match.client(0).get(match.url()).text
    assert "HOUSE" not in match.client(0).get(match.url("match_screen")).text.upper()


@pytest.mark.parametrize("mode", [key for key, mode in MODES.items() if not mode.practice])
def test_every_mode_shows_from_start_to_end(mode):
    seats = MODES[mode].seat_counts[0]
    match = StoredMatch(mode, seats, pace="live")
    assert 'id="status"' in Client().get(match.url("match_screen")).text
    match.act(0, RESIGN)
    assert "Aborted" in Client().get(match.url("screen_fragment")).text


def test_a_match_by_correspondence_has_no_screen():
    assert Client().get(StoredMatch().url("match_screen")).status_code == 404
