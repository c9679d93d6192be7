from functools import cache

import pytest
from django.test import Client

from games.api import tokens
from games.models import Match, Party
from tests.puzzles.sets.pages import stored_set
from tests.support.matches import account

pytestmark = pytest.mark.django_db


@pytest.fixture
def call():
    """`call(name, path)` gets. With a body, which may be "", it posts."""
    token_of = cache(lambda name: tokens.issue(account(name), "test"))

    def call(name, path, body=None):
        client, url = (
            Client(headers={"authorization": f"Bearer {token_of(name)}"}),
            f"/api/v1/{path}",
        )
        response = client.get(url) if body is None else client.post(url, body, "application/json")
        return response.json() | {"http": response.status_code}

    return call


def test_a_whole_party(call, clock):
    made = stored_set(account("Hanna"), "Jay\nZwurbel")
    new = {"language": "en", "set": made.pk, "solving_time": 20, "request_id": "one"}
    party = call("Hanna", "parties", new)
    assert call("Hanna", "parties", new) == party
    assert (party["http"], party["status"], party["round"], party["tower"]) == (
        201,
        "open",
        0,
        None,
    )
    path = f"parties/{party['code']}"
    assert call("Hanna", f"{path}/next", "")["code"] == "too_few_players"
    assert call("Hanna", f"{path}/join", "")["http"] == 403
    for name in ("Ada", "Ben", "Ada"):
        call(name, f"{path}/join", "")
    for number, word in enumerate(("jay", "zwurbel"), start=1):
        party = call("Hanna", f"{path}/next", "" if number == 1 else {})
        assert (party["status"], party["round"], party["prompt"]) == ("solving", number, None)
        assert call("Hanna", f"{path}/next", "")["http"] == 409
        clock.wait(seconds=5)
        own = call("Ada", path)
        assert own["tower"] == party["tower"]
        assert word not in str([party, own]).lower()
        guess = {"type": "guess", "word": word}
        move = {"prompt_id": own["prompt"]["id"], "request_id": word, "action": guess}
        assert call("Ada", f"{path}/actions", move)["prompt"] is None
        assert word not in str(call("Ben", path)).lower()
        clock.wait(seconds=16)
        assert call("Ben", path)["status"] == "reveal"
    party = call("Hanna", f"{path}/next", "")
    assert party["status"] == "finished"
    assert [(one["name"], one["score"]) for one in party["scores"]] == [("Ada", 34), ("Ben", 0)]


def test_whoever_has_not_joined_sees_no_tower_and_hidden_standings_stay_hidden(call):
    path = "parties/" + call("Hanna", "parties", {"language": "de"})["code"]
    for name in ("Ada", "Ben"):
        call(name, f"{path}/join", "")
    hide = {"request_id": "1", "action": {"type": "adjust", "standings_hidden": True}}
    assert len(call("Hanna", f"{path}/actions", hide)["scores"]) == 2
    call("Hanna", f"{path}/next", "")
    assert [one["name"] for one in call("Ben", path)["scores"]] == ["Ben"]
    outside = call("Zoe", path)
    assert (outside["status"], outside["tower"], outside["scores"]) == ("solving", None, [])


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"language": "fr"}, "en, de"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": 31}, "rounds"),
        ({"rounds": True}, "rounds"),
        ({"solving_time": 601}, "solving_time"),
        ({"set": "nowhere"}, "set"),
    ],
)
def test_a_bad_set_up_names_its_cause(call, body, named):
    refusal = call("Hanna", "parties", body)
    assert refusal["http"] in (400, 422)
    assert named in refusal["message"]
    assert not Party.objects.exists()
    assert not Match.objects.exists()


def test_wrong_codes_are_limited_for_each_caller(call):
    statuses = [
        call("Zoe", f"parties/AAA{letter}/join", "")["http"] for letter in "ABCDEFGHIJKLMNOP"
    ]
    assert statuses == [404] * 15 + [429]
