import pytest
from django.template.loader import render_to_string

from accounts.models import User
from games.dictionaries import appeals
from games.dictionaries.editions import current_edition
from games.dictionaries.rulings import rule
from games.models.appeal import Appeal
from tests.support.matches import StoredMatch, known_tray_match

pytestmark = pytest.mark.django_db


def send(client, word, claim="missing"):
    address = f"/words/{current_edition('en').pk}/appeals/"
    return client.post(address, {"word": word, "claim": claim}, "application/json")


def entry(client, word):
    return client.get(f"/words/{current_edition('de').pk}/entry/", {"word": word})


def test_a_visitor_appeals_and_sees_the_decision_as_news_until_they_have_read_it(
    client, django_assert_num_queries
):
    assert send(client, " blorp").json()["outcome"] == "open"
    context = {"player": User.objects.get(is_guest=True)}
    assert "Waiting" in client.get("/words/appeals/").text
    assert "BLORP" not in render_to_string("dictionaries/news.html", context)
    rule("en", "blorp", "decline", "<b>Sorry</b>")
    with django_assert_num_queries(1):
        assert "BLORP" in render_to_string("dictionaries/news.html", context)
    page = client.get("/words/appeals/").text
    assert "Declined" in page
    assert "&lt;b&gt;Sorry" in page
    assert "BLORP" not in render_to_string("dictionaries/news.html", context)


def test_nobody_sees_anothers_appeals(client):
    send(client, "blorp")
    client.cookies.clear()
    assert "BLORP" not in client.get("/words/appeals/").text


@pytest.mark.parametrize(
    ("word", "claim", "code"),
    [
        ("house", "missing", "already_a_word"),
        ("blorp", "offensive", "already_no_word"),
        ("two words", "missing", "no_key"),
        ("a\0b", "missing", "no_key"),
        ("a" * 81, "missing", "no_key"),
        (5, "missing", "field_invalid"),
        ("blorp", ["missing"], "field_invalid"),
    ],
)
def test_a_senseless_appeal_is_refused_and_makes_no_guest(client, word, claim, code):
    answer = send(client, word, claim)
    assert (answer.status_code // 100, answer.json()["code"]) == (4, code)
    assert not User.objects.exists()


def test_appeals_are_limited_by_the_day(client, clock, monkeypatch):
    monkeypatch.setattr(appeals, "MAX_A_DAY", 2)
    statuses = [send(client, f"blorp{letter}").status_code for letter in "abac"]
    assert statuses == [200, 200, 200, 429]
    clock.wait(hours=25)
    assert send(client, "blorpc").status_code == 200
    assert Appeal.objects.count() == 3


def test_a_words_entry_has_its_spelling_and_a_way_to_object(client):
    assert "Bär" in entry(client, "BAER").text
    assert "Report this word" in entry(client, "Bär").text
    assert "BLORP should be a word" in entry(client, "blorp").text
    assert entry(client, "<b>").status_code == 404


def test_a_running_match_says_that_a_word_came_in_after_it_began(db):
    tray, race = known_tray_match(), StoredMatch("classic", letters=3)
    race.act(0, {"type": "build", "word": "cat"})
    race.act(1, {"type": "open"})
    for word in ("tac", "cct"):
        rule("en", word, "accept")
    refusal = tray.post(0, {"type": "word", "word": "TAC", "path": [2, 1, 0]}).json()
    assert (refusal["code"], refusal["cause"]) == ("not_a_word", "word_added_since")
    page = race.post(1, {"type": "guess", "word": "cct"}).text
    assert "CCT has been added to the dictionary" in page
    assert "data-refused" not in page
