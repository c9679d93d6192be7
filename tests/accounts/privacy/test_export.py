import csv
import io
import json

import pytest
from asgiref.sync import sync_to_async
from django.db import connections
from django.test import AsyncClient
from django.urls import reverse

from accounts.models import User
from accounts.privacy import downloads
from accounts.privacy.deletion import delete_player
from games.api import tokens
from games.lobby import waiting_room
from games.models.notice import PushDevice
from games.models.token import Token
from games.rules.code_stack.actions import GuessWord
from games.social import relations
from puzzles.rules.towers import Hint
from tests.games.chat.talking import say
from tests.games.ratings.finished import finished
from tests.puzzles.samples import CAT, DOG, WORDS, play, stored, towers_of, tray_of
from tests.support.matches import RESIGN, account, client_of, duel_with_sealed_towers

pytestmark = pytest.mark.django_db


def fetch(user, name="export_everything"):
    return b"".join(client_of(user).get(reverse(name)).streaming_content).decode("utf-8-sig")


def test_it_holds_what_the_player_did():
    match = duel_with_sealed_towers()
    say(match, 0, "Mine")
    say(match, 1, "Theirs")
    match.act(1, RESIGN)
    play(stored(tray_of()), match.users[0], CAT, DOG)
    relations.follow(*match.users)
    data = json.loads(fetch(match.users[0]))
    assert data["account"]["name"] == "Ada"
    assert [(one["id"], one["other_players"]) for one in data["matches"]] == [(match.id, ["Ben"])]
    assert [one["action"] for one in data["moves"]] == [{"type": "build", "word": "HOUSE"}]
    assert [one["text"] for one in data["chat_messages"]] == ["Mine"]
    assert data["following"] == [{"followed__username": "Ben"}]
    assert len(data["daily_puzzles"][0]["play"]["hauls"]) == 2


@pytest.mark.parametrize("name", ["export_everything", "export_history"])
def test_it_holds_no_secret(name):
    match = duel_with_sealed_towers()
    ada = match.users[0]
    ada.set_password("seven pink stones")
    ada.save()
    play(stored(towers_of()), ada, GuessWord(WORDS[0]), Hint())
    tokens.issue(ada, "script")
    PushDevice.objects.create(user=ada, endpoint="endpoint-7", p256dh="key-7", auth="auth-7")
    relations.block(account("Zed"), ada)
    secrets = ["HOUSE", "TABLE", *WORDS, match.row.seed, match.invite, ada.password, "Zed"]
    secrets += [Token.objects.get().digest, "endpoint-7", "key-7", "auth-7"]
    exported = fetch(ada, name)
    assert [secret for secret in secrets if secret in exported] == []


def test_the_history_has_results_and_no_formula():
    ada, guest = account("Ada"), User.objects.create_guest(nickname="=1+1;@x")
    finished("Ben", ada)
    finished(ada, guest, rated=False)
    waiting_room.create(ada, waiting_room.Setup("duel", "en", 2))
    play(stored(tray_of()), ada, CAT, DOG)
    lost, won, daily = csv.DictReader(io.StringIO(fetch(ada, "export_history")))
    assert (lost["outcome"], int(lost["rating_change"])) == ("lost", int(lost["rating"]) - 1500)
    assert (won["outcome"], won["other_players"]) == ("won", "'=1+1;'@x")
    assert (daily["kind"], daily["game"], daily["id"]) == ("daily", "tray", "2027-01-04")


def test_a_match_past_the_daily_limit_is_not_called_rated():
    for _ in range(6):
        finished("Ada", "Ben")
    rows = csv.DictReader(io.StringIO(fetch(account("Ada"), "export_history")))
    assert [row["rated"] for row in rows] == ["True"] * 5 + ["False"]


def test_a_deleted_opponent_is_called_that():
    finished("Ada", "Ben")
    delete_player(account("Ben"))
    [tally] = json.loads(fetch(account("Ada")))["head_to_head"]
    assert tally == {"opponent__username": "Deleted player", "won": 1, "drawn": 0, "lost": 0}


def test_the_german_profile_offers_semicolons_and_the_plain_address_keeps_commas():
    finished(ada := account("Ada"), User.objects.create_guest(nickname="Jö;x,=1"), rated=False)
    client, url = client_of(ada), reverse("export_history")
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    page = client.get(reverse("profile")).text
    assert page.index(f'{url}?separator=semicolon"') < page.index(f'{url}"')
    content = b"".join(client.get(url, {"separator": "semicolon"}).streaming_content)
    [row] = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    assert (row["outcome"], row["other_players"]) == ("won", "Jö;x,'=1")
    assert b"kind,id,game" in next(client.get(url).streaming_content)
    assert "comma oder semicolon" in client.get(url, {"separator": "tab"}, follow=True).text


@pytest.mark.django_db(transaction=True)
async def test_the_real_server_sends_it_in_chunks_that_gzip_leaves_alone(monkeypatch):
    monkeypatch.setattr(downloads, "PIECES_AT_ONCE", 5)
    client = AsyncClient()
    await client.aforce_login(await User.objects.acreate(username="Ada"))
    response = await client.get(reverse("export_everything"), headers={"accept-encoding": "gzip"})
    chunks = [chunk async for chunk in response.streaming_content]
    await sync_to_async(connections.close_all)()  # The test client leaves its thread's open.
    assert len(chunks) > 1
    assert json.loads(b"".join(chunks))["account"]["name"] == "Ada"


@pytest.mark.parametrize("name", ["export_everything", "export_history", "delete_account"])
def test_a_visitor_is_sent_to_the_profile(client, name):
    assert client.get(reverse(name)).url == reverse("profile")
