"""Invitations, guests and languages, as people meet them. tests/guards has every route."""

import pytest
from django.db import OperationalError, connection
from django.test import Client

from accounts.models import User
from accounts.players import ensure_player
from accounts.site import in_force, invitations
from accounts.site.doors import AccountNeeded
from accounts.site.models import Invitation, SiteSettings
from games.lobby import listings, pairing, waiting_room
from games.models import Match
from tests.accounts.pages import logged_in, sign_up, text
from tests.support.matches import StoredMatch, account, client_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def link():
    in_force.change(signup="invite")
    return f"/invitation/{Invitation.objects.create(note='Kim').token}/"


def test_an_invitation_lets_in_as_many_as_it_has_places(client, link):
    assert "Sign-up is by invitation" in text(sign_up(client))
    late = Client()
    for browser in (Client(), late, client):  # A messenger's preview comes first.
        assert browser.get(link, follow=True).status_code == 200
    sign_up(client, password1="short")
    sign_up(client)
    assert logged_in(client) == "Kim"
    assert sign_up(late, username="Lou").status_code == 403
    assert "no longer works" in text(Client().get(link))
    assert User.objects.count() == 1


def test_of_two_who_want_the_last_place_one_gets_it(client, link, monkeypatch):
    monkeypatch.setattr(invitations, "may_sign_up", lambda _: True)  # Both have passed this.
    other = Client()
    for browser in (client, other):
        browser.get(link)
    sign_up(client)
    assert sign_up(other, username="Lou").status_code == 403
    assert Invitation.objects.get().places == 0


def test_an_invitation_runs_out_and_does_not_open_a_closed_site(client, link, clock):
    client.get(link)
    in_force.change(signup="closed")
    assert "Sign-up is closed" in text(sign_up(client))
    in_force.change(signup="invite")
    clock.wait(days=14, seconds=1)
    assert sign_up(client).status_code == 403


def test_no_page_offers_a_sign_up_that_is_closed(client, guest):
    in_force.change(signup="closed")
    for path in ("/profile/", "/accounts/login/", "/ratings/duel/", "/notices/settings/"):
        assert "/accounts/signup/" not in client.get(path).text


def test_an_invite_to_a_match_waits_for_the_log_in_and_is_no_key_to_the_site(client, link):
    in_force.change(members_only=True)
    invite = f"/join/{StoredMatch('duel', seated=1).invite}/"
    page = client.get(invite, follow=True)
    assert "is for its members" in text(page)
    assert "Ada" not in page.text
    assert sign_up(client).status_code == 403
    client.get(link)
    assert "Join the match" in text(sign_up(client, next=invite))


def test_a_guest_from_before_keeps_their_data_and_takes_it_into_an_account(client, guest, merges):
    in_force.change(members_only=True)
    assert "Download everything" in text(client.get("/", follow=True))
    sign_up(client)
    assert merges == [(guest.pk, User.objects.get(username="Kim").pk)]


def test_without_guests_a_visitor_is_told_before_trying(client):
    in_force.change(guests=False)
    page = text(client.get("/matches/"))
    assert "Log in to play on this site." in page
    assert "Nobody needs an account" not in page
    assert "Log in to play" not in text(client.get("/accounts/login/"))
    with pytest.raises(AccountNeeded):
        ensure_player(client.get("/imprint/").wsgi_request)
    assert not User.objects.exists()


def test_a_script_gets_a_refusal_and_not_the_log_in_page(client):
    in_force.change(members_only=True)
    answer = client.get("/lobby/fragment/", headers={"sec-fetch-mode": "cors"})
    assert (answer.status_code, answer.json()["code"]) == (403, "account_needed")


def test_a_closed_lobby_pairs_nobody_and_tells_who_waits():
    setup = waiting_room.Setup("duel", "en", 2)
    waiting = [listings.publish(account(name), setup) for name in ("Ada", "Ben")]
    listings.current().update(quick=True)
    in_force.change(lobby=False)
    pairing.sweep()
    ada = client_of(account("Ada"))
    assert "The lobby has been closed" in text(ada.get(waiting[0].get_absolute_url()))
    ada.post("/matches/new/", {"mode": "classic", "language": "en", "opponents": "anyone"})
    assert list(Match.objects.values_list("status", flat=True)) == ["open", "open"]


def test_a_german_site_is_german_for_everyone_and_english_matches_go_on():
    match = StoredMatch("duel")
    User.objects.update(interface_language="en", dictionary_language="en")
    in_force.change(hidden_page_languages=["en"], hidden_word_languages=["en"])
    ada = match.client(0)
    for browser in (ada, Client(headers={"accept-language": "en"})):
        page = browser.get("/profile/").text
        assert '<html lang="de"' in page
        assert 'value="en"' not in page
    assert ada.get(match.url()).status_code == 200
    ada.post("/matches/now/")
    assert Match.objects.latest("created_at").language == "de"


def test_a_change_by_another_process_arrives_and_outlasts_an_outage(client, settings):
    SiteSettings.objects.bulk_create([SiteSettings(members_only=True)])  # Sends no signal.
    assert client.get("/rules/").status_code == 200
    settings.SITE_SETTINGS_SECONDS = 0
    assert client.get("/rules/").status_code == 302

    def away(*_):
        raise OperationalError

    with connection.execute_wrapper(away):
        assert Client().get("/rules/").status_code == 302


def test_a_guest_who_is_shut_out_is_told_how_to_keep_their_results(client, guest, link):
    in_force.change(members_only=True)
    assert "open it on this device" in text(client.get("/", follow=True))
    assert "New here? Ask" in text(Client().get("/", follow=True))
