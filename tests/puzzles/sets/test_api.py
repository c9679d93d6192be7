import pytest
from django.test import Client

from games.api import tokens
from tests.support.matches import account, post_json

WORDS = [{"word": "Jacke", "clue": "Wärmt"}, {"word": "der Schlitten, -"}]
NEW = {"title": "Winter", "language": "de", "words": WORDS}


def api(name):
    return Client(headers={"authorization": f"Bearer {tokens.issue(account(name), 'test')}"})


def test_a_set_is_made_played_and_its_results_read(db):
    inge, ben = api("Inge"), api("Ben")
    first, again = (post_json(inge, "/api/v1/sets", NEW | {"request_id": "1"}) for _ in range(2))
    assert (first.status_code, first.json()) == (201, again.json())
    url = f"/api/v1/sets/{first.json()['id']}"
    attempt = ben.get(url).json()
    assert attempt["view"]["tower"] == ["J", "green", "green", "blue", "yellow"]
    assert (attempt["status"], attempt["view"]["clue"]) == ("new", "Wärmt")
    for word in ("jacke", "schlitten"):
        move = {"prompt_id": attempt["prompt"]["id"], "action": {"type": "guess", "word": word}}
        attempt = post_json(ben, f"{url}/actions", move | {"request_id": word}).json()
    assert (attempt["status"], attempt["score"]) == ("finished", 14)
    rows = inge.get(f"{url}/results").json()["rows"]
    assert [(row["name"], row["score"]) for row in rows] == [("Ben", 14)]
    assert ben.get(f"{url}/results").status_code == 403


@pytest.mark.parametrize(
    ("change", "causes"),
    [
        ({"words": []}, ["has 0"]),
        ({"words": WORDS * 16}, ["has 32"]),
        ({"words": WORDS * 2}, ["“Jacke”: It is in the list already"]),
        (
            {"words": [{"word": one} for one in ("a", "Eis, Schnee", "4")]},
            ["“a”", "“Eis, S", "“4”"],
        ),
        ({"title": " "}, ["1 to 60 characters"]),
        ({"language": "fr"}, ["no such dictionary"]),
    ],
)
def test_a_refusal_names_every_cause(db, change, causes):
    response = post_json(api("Inge"), "/api/v1/sets", NEW | change)
    assert response.status_code in (400, 422)
    assert [cause for cause in causes if cause not in response.json()["message"]] == []
