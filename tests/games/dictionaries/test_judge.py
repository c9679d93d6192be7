from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.api import tokens
from games.rules.code_stack.stones import tower_for
from puzzles.rules.calendar import newest_date, oldest_date
from tests.puzzles.samples import WORDS, stored, towers_of

pytestmark = pytest.mark.django_db


def ask(client, **query):
    return client.get("/judge/", query).text


@pytest.fixture
def api(client):
    secret = tokens.issue(User.objects.create_user("ada"), "judge")
    headers = {"Authorization": f"Bearer {secret}"}
    return lambda path: client.get(f"/api/v1/words/{path}", headers=headers)


@pytest.mark.parametrize(
    ("path", "word", "reason"),
    [
        ("en/house", "HOUSE", None),
        ("de/Bär", "BAER", None),
        ("en/blorp", "BLORP", "unknown"),
        ("en/r2d2", "R2D2", "unknown"),
        ("en/Tuesday", "TUESDAY", "name"),
        ("de/berlin", "BERLIN", "name"),
    ],
)
def test_the_api_judges_a_word(api, path, word, reason):
    assert api(path).json() == {"word": word, "accepted": reason is None, "reason": reason}


def test_the_api_knows_no_other_language(api):
    assert api("fr/chat").status_code == 404


def test_a_word_gets_a_yes_or_a_no_with_its_cause(client):
    assert "Bär" in ask(client, language="de", word=" baer ").partition("verdict yes")[2]
    assert "not in the dictionary" in ask(client, word="blorp").partition("verdict no")[2]
    assert "a proper name" in ask(client, word="Tuesday").partition("verdict no")[2]
    page = ask(client, word="<b>", language="fr")
    assert ("A word has 2 to 80 letters" in page, "<b>" in page) == (True, False)


def test_a_tower_is_counted_first_and_revealed_on_request(client):
    tower = " ".join(tower_for("HOUSE"))
    page = ask(client, tower=tower)
    assert ("words fit" in page, ">house<" in page) == (True, False)
    assert ">house<" in ask(client, tower=tower, reveal="")


def test_an_offensive_word_is_counted_and_not_shown(client):
    page = ask(client, tower=" ".join(tower_for("FUCK")), reveal="")
    assert ("Offensive words count" in page, "fuck" in page.lower()) == (True, False)


@pytest.mark.parametrize(
    ("query", "tower"),
    [
        ({"tower": "red mauve", "add": "pink"}, "red pink"),
        ({"tower": "red " * 4, "add": "red"}, "red red red red"),
        ({"tower": "red pink", "back": ""}, "red"),
        ({"tower": "red pink", "clear": ""}, ""),
    ],
)
def test_stones_come_from_the_box(client, query, tower):
    assert f'name="tower" value="{tower}"' in ask(client, **query)


@pytest.mark.parametrize(
    ("edge", "days", "is_shown"),
    [
        (oldest_date, -2, True),
        (oldest_date, -1, False),
        (newest_date, 0, False),
        (newest_date, 1, True),
    ],
)
def test_only_the_towers_of_an_open_daily_are_withheld(client, edge, days, is_shown):
    stored(towers_of(), edge(timezone.now()) + timedelta(days=days))
    query = {"tower": " ".join(tower_for(WORDS[-1])), "reveal": ""}
    page = ask(client, **query)
    assert (WORDS[-1].lower() in page, "still open" in page) == (is_shown, not is_shown)
    assert "still open" not in ask(client, language="de", **query)
