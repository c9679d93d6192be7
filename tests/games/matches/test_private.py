"""To an outsider, a private match answers exactly as one that does not exist."""

import json
import re
from dataclasses import replace

import pytest
from channels.db import database_sync_to_async as in_thread
from django.test import Client
from django.urls import URLResolver, get_resolver

from games.api import tokens
from games.lobby import rematches, waiting_room
from games.matches import deals
from games.models import Match
from games.models.rating import Result
from games.models.review import Review
from tests.games.lobby.tables import DUEL, people
from tests.games.matches.test_socket import PATIENCE, SOCKETS, Socket, connect  # noqa: F401
from tests.games.pages import text_at
from tests.support.matches import PASS, RESIGN, ArrangedMatch, account, client_of, stored_rows

UNKNOWN = "0123456789"
BODY = json.dumps({"request_id": "r1", "action": RESIGN, "invite": "wrong", "text": "Hello"})

pytestmark = pytest.mark.django_db


def routes(patterns, prefix="/"):
    for one in patterns:
        route = prefix + str(one.pattern)
        yield from routes(one.url_patterns, route) if isinstance(one, URLResolver) else [route]


def addresses(match_id):
    """Every route that takes a match's id, so that a new one is tested too."""
    found = [route for route in routes(get_resolver().url_patterns) if ":match_id>" in route]
    return [re.sub("<int:.*?>", "1", one.replace("<slug:match_id>", match_id)) for one in found]


def answers(client, match_id):
    for url in addresses(match_id):
        for response in (client.get(url), client.post(url, BODY, "application/json")):
            is_json = response.get("Content-Type") == "application/json"
            where = url.replace(match_id, "ID"), response.request["REQUEST_METHOD"]
            yield where, response.status_code, response.json() if is_json else None


def with_token(user):
    client = client_of(user)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {tokens.issue(user, 'test')}"
    return client


def finished():
    match = ArrangedMatch(options={"trays": "one"}, private=True)
    for _ in range(2):
        match.act(match.state.turn, PASS)
    Review.objects.update(deal=deals.disclosure(match.row))
    return match


def open_rematch():
    match = finished()
    match.id = rematches.rematch(match.id, match.users[0]).pk
    return match


@pytest.mark.parametrize("make", [lambda: ArrangedMatch(private=True), finished, open_rematch])
def test_no_address_tells_an_outsider_that_it_exists(make):
    match = make()
    assert f"/api/v1/matches/{match.id}/actions" in addresses(match.id)
    before = stored_rows()
    for client in (Client(), with_token(account("Cem"))):
        assert list(answers(client, match.id)) == list(answers(client, UNKNOWN))
    assert stored_rows() == before


def test_its_players_have_every_page():
    match = finished()
    client = with_token(match.users[1])
    assert "Who can watch Only its players" in text_at(client, match.url())
    for route in ("match_fragment", "review", "review_deal", "chat"):
        assert client.get(match.url(route)).status_code == 200
    seen = client.get(f"/api/v1/matches/{match.id}").json()
    assert (seen["seat"], seen["invite"]) == (1, None)


@pytest.mark.parametrize(
    ("url", "links"),
    [("/players/Ada/", 2), ("/players/Ada/matches/", 1), ("/players/Ada/matches/?opponent=Ben", 1)],
)
def test_a_profile_shows_it_and_its_best_word_only_to_its_players(url, links):
    match = finished()
    Result.objects.update(best_word="house", best_points=5)
    assert match.client(1).get(url).text.count(match.url("review")) == links
    for outsider in (Client(), client_of(account("Cem"))):
        assert match.id not in outsider.get(url).text
        assert "house" not in text_at(outsider, url)


def test_whoever_is_asked_for_the_rematch_can_see_and_accept_it():
    match = open_rematch()
    assert "Ada wants a rematch" in text_at(match.client(1), match.url())
    match.client(1).post(match.url("accept_challenge"))
    assert (match.row.status, match.row.private) == ("playing", True)


def test_an_invite_lets_its_holder_in_only_while_a_seat_is_free():
    ada, ben, cem = people("Ada", "Ben", "Cem")
    match = waiting_room.create(ada, replace(DUEL, private=True))
    link = f"/join/{match.invite}/"
    assert client_of(ben).post(link).url == match.get_absolute_url()
    assert client_of(cem).get(link).status_code == 404
    with pytest.raises(Match.DoesNotExist):
        waiting_room.join(match.pk, cem, match.invite)


@pytest.mark.django_db(transaction=True)
async def test_its_sockets_open_only_for_its_players(connect):  # noqa: F811
    match = await in_thread(ArrangedMatch)(private=True)
    await connect(match, 1)
    outsider = await in_thread(lambda: client_of(account("Cem")))()
    for headers in ([], [(b"cookie", outsider.cookies.output([], "").encode())]):
        for path in ("", "?presence", "/chat"):
            socket = Socket(SOCKETS, f"/ws/matches/{match.id}{path}", headers)
            assert not (await socket.connect(PATIENCE))[0]
            await socket.disconnect(timeout=PATIENCE)
