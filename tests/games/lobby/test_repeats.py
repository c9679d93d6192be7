"""A form that creates something is sent again, long after any double click."""

import re

import pytest

from games.api import tokens
from games.lobby import challenges
from games.models import Match
from tests.games.lobby.tables import ended_match
from tests.support.matches import StoredMatch, account, client_of

pytestmark = pytest.mark.django_db
DUEL = {"mode": "duel", "language": "en"}


def form_on(client, page, action=None):
    html = client.get(page).text
    form = html[html.index(f'action="{action}"') :] if action else html
    return {"request_id": re.search(r'name="request_id" value="(\w+)"', form)[1]}


@pytest.mark.parametrize(
    ("page", "action", "fields"),
    [
        ("/matches/new/", None, DUEL),
        ("/matches/new/", None, DUEL | {"challenged": "Ben"}),
        ("/matches/new/", None, DUEL | {"opponents": "anyone"}),
        ("/matches/new/", None, {"mode": "solo", "language": "en"}),
        ("/matches/", "/matches/now/", {}),
    ],
)
def test_a_new_match(clock, page, action, fields):
    client, ben = client_of(account("Ada")), account("Ben")
    form = form_on(client, page, action) | fields
    first = client.post(action or page, form).url
    if "challenged" in fields:  # While it is unanswered, even another form leads to it.
        challenges.accept(Match.objects.get().pk, ben)
    clock.wait(minutes=1)
    assert (client.post(action or page, form).url, Match.objects.count()) == (first, 1)
    assert client.post(action or page, form | {"request_id": "another"}).url != first


def test_an_edited_form_is_a_new_request():
    client = client_of(account("Ada"))
    form = form_on(client, "/matches/new/") | DUEL
    for language in ("en", "de"):
        client.post("/matches/new/", form | {"language": language})
    assert Match.objects.count() == 2


def test_a_pairing_that_has_found_its_opponent(clock):
    ada = client_of(account("Ada"))
    form = form_on(ada, "/lobby/") | DUEL
    first = ada.post("/lobby/", form).url
    client_of(account("Ben")).post("/lobby/", DUEL)
    clock.wait(minutes=1)
    assert (ada.post("/lobby/", form).url, Match.objects.count()) == (first, 1)


def test_a_rematch_that_was_declined():
    old = ended_match()
    form = form_on(old.client(0), old.url(), old.url("rematch"))
    first = old.client(0).post(old.url("rematch"), form).url
    challenges.decline(Match.objects.get(status="open").pk, old.users[1])
    assert (old.client(0).post(old.url("rematch"), form).url, Match.objects.count()) == (first, 2)


def test_a_bots_seat():
    match = StoredMatch(seats=4, seated=1)
    form = form_on(match.client(0), match.url(), match.url("add_bot")) | {"level": "casual"}
    for _ in range(2):
        match.client(0).post(match.url("add_bot"), form)
    assert match.names == ["Ada", "Casual bot"]


def test_a_token_shows_the_same_secret_until_it_is_revoked():
    client = client_of(ada := account("Ada"))
    form = form_on(client, "/settings/tokens/") | {"label": "script"}
    first, second = (client.post("/settings/tokens/", form).context["secret"] for _ in range(2))
    assert (second, tokens.owner_of(first), ada.tokens.count()) == (first, ada, 1)
    ada.tokens.all().delete()
    client.post("/settings/tokens/", form)
    assert tokens.owner_of(first) is None
