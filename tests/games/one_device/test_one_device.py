from uuid import uuid4

import pytest
from django.urls import reverse

from accounts.models import User
from accounts.players import current_player
from accounts.privacy.deletion import delete_player
from games.models import Match, Status
from games.models.rating import Result
from games.one_device import tables
from tests.accounts.pages import sign_up, text
from tests.support.matches import PASS, RESIGN, account, client_of, post_json

pytestmark = pytest.mark.django_db


def begin(client, *names, mode="stack_spell", **fields):
    fields |= {f"name{number}": name for number, name in enumerate(names, start=1)}
    return client.post(
        reverse("one_device"), {"mode": mode, "language": "en"} | fields, follow=True
    )


def move(client, action):
    match = Match.objects.latest("created_at")
    prompt = client.get(match.get_absolute_url()).context["prompt"]
    return {"request_id": uuid4().hex, "prompt_id": prompt["id"], "action": action}


def send(client, body):
    return post_json(
        client, reverse("match_actions", args=[Match.objects.latest("created_at").pk]), body
    )


def act(client, action):
    return text(send(client, move(client, action)))


def test_three_people_pass_a_tray_round_to_its_end(client):
    page = begin(client, "Oma Inge", "", "Tom", "tom", **{"stack_spell-trays": "one"})
    assert "Oma Inge Your turn" in text(page)
    assert "watching" not in text(page)
    assert "Tom Your turn" in act(client, PASS)
    assert "tom (2) Your turn" in act(client, PASS)
    assert "Play again" in act(client, PASS)
    match = Match.objects.get()
    assert (match.status, match.rated, match.wake_at) == (Status.FINISHED, False, None)
    assert not Result.objects.exists()
    assert client.get(reverse("review", args=[match.pk])).status_code == 200
    again = client.get(reverse("one_device")).context["form"]
    assert [field.value() for field in again.name_fields] == ["Tom", "tom", "Oma Inge", None]


def test_a_bluff_is_called_and_an_invented_word_is_voted_on_in_turn(client):
    begin(client, "Ada", "Ben", "Cem", mode="bluff", **{"bluff-invented_words": "True"})
    assert "Ben Add a stone or challenge" in act(client, {"type": "stone", "colour": "green"})
    assert "Ada Name your word" in act(client, {"type": "challenge"})
    assert "Ben Is that a word?" in act(client, {"type": "name", "word": "Blurbix"})
    assert "Cem Is that a word?" in act(client, {"type": "vote", "accept": True})
    assert "Ben takes a minus point" in act(client, {"type": "vote", "accept": True})


@pytest.mark.parametrize("action", [PASS, RESIGN], ids=["pass", "resign"])
def test_a_repeated_request_is_not_played_for_the_next_person(client, action):
    begin(client, "Ada", "Ben", "Cem")
    act(client, PASS)
    body = move(client, action)
    first, again = send(client, body), send(client, body)
    assert text(first) == text(again)
    assert Match.objects.get().moves.count() == 3


def test_a_stale_page_cannot_play_for_the_next_person(client):
    begin(client, "Ada", "Ben")
    stale = move(client, PASS)
    act(client, PASS)
    assert send(client, stale).status_code == 409


def test_nobody_else_sees_or_plays_it(client):
    begin(client, "Ada", "Ben")
    other = client_of(account("Zoe"))
    assert other.get(Match.objects.get().get_absolute_url()).status_code == 404
    assert send(other, move(client, PASS)).status_code == 404


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Ada"], "at least two names"),
        (["Ada", "Arschloch"], "could offend"),
        (["Ada", "x" * 21], "at most 20"),
    ],
)
def test_bad_names_are_refused_and_make_no_guest(client, names, message):
    page = begin(client, *names)
    assert message in text(page)
    assert 'value="Ada"' in page.text
    assert not User.objects.exists()


def test_it_waits_on_the_play_page_also_after_signing_up_until_too_many_newer_ones(
    client, monkeypatch
):
    monkeypatch.setattr(tables, "MAX_RUNNING", 2)
    for name in ("Ada", "Ben", "Cem"):
        begin(client, name, "Tom")
    sign_up(client)
    waiting = client.get("/matches/").context["on_device"]
    assert [match.holder for match in waiting] == ["Cem", "Ben"]


def test_deleting_the_owner_takes_the_names_along(client):
    page = begin(client, "Oma Inge", "Tom")
    delete_player(current_player(page.wsgi_request))
    assert not User.objects.exclude(nickname="").exists()
    assert "Inge" not in str(list(Match.objects.get().moves.values()))
