"""The site seats a match itself."""

import pytest
from django.test import Client

from games.lobby import pairing, waiting_room
from games.lobby.arranging import arrange
from games.lobby.bot_accounts import bot_user
from games.lobby.waiting_room import Setup
from games.models import Match
from games.models.notice import Notice
from games.social import relations
from tests.games.lobby.tables import DUEL, names_in, people
from tests.games.pages import text_at
from tests.support.matches import PASS, ArrangedMatch, account, client_of
from tests.support.refusals import refused

pytestmark = pytest.mark.django_db


def test_it_starts_at_once_with_the_players_in_order():
    ada, ben = people("Ada", "Ben")
    match = arrange([ben, ada, bot_user("casual", [])], Setup("classic", "en", 3))
    assert (match.status, names_in(match)[:2]) == ("playing", ["Ben", "Ada"])


def test_whoever_does_not_move_first_hears_that_it_has_begun():
    for _ in range(4):
        match = ArrangedMatch()
        told = Notice.objects.filter(match=match.id, kind="started")
        assert [notice.user for notice in told] == [match.users[1 - match.state.turn]]


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Ada"], ["Ada", "Ben", "Cem"]])
def test_each_seat_needs_a_player_of_its_own(names):
    with pytest.raises(ValueError, match="needs 2 different players"):
        arrange(people(*names), DUEL)


def test_a_refusal_stores_nothing():
    ada, ben, cem = people("Ada", "Ben", "Cem")
    relations.block(ben, ada)
    with refused("not_for_you"):
        arrange([ada, ben], DUEL)
    with refused("people_only"):
        arrange([ada, bot_user("casual", [])], Setup("bluff", "en", 2, {"invented_words": True}))
    cem.is_active = False
    with refused("cannot_challenge"):
        arrange([ada, cem], DUEL)
    assert not Match.objects.exists()


def test_it_is_not_taken_for_a_form_that_was_sent_twice():
    match = ArrangedMatch("duel")
    assert waiting_room.create_once(match.users[0], DUEL).pk != match.id
    assert pairing.pair(match.users[1], DUEL).pk != match.id


def test_nobody_is_its_host_on_any_page():
    match = ArrangedMatch(options={"trays": "one"})
    assert Client().get(match.url("join")).status_code == 404
    for _ in range(2):
        for client in (match.client(0), match.client(1), client_of(account("Cem"))):
            for url in (match.url(), "/", "/matches/", "/lobby/", "/notices/", "/players/Ada/"):
                page = text_at(client, url)
                assert "invites you" not in page
                assert "Cancel the match" not in page
        assert match.post(match.state.turn, PASS).status_code == 200
    assert "You share first place" in text_at(match.client(0), match.url())
    assert match.client(1).get(match.url("review")).status_code == 200
    again = match.client(1).post(match.url("rematch"), follow=True)
    assert "Cancel the match" in again.text
