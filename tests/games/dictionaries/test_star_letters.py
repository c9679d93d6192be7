import pytest

from games.dictionaries.editions import current_edition

pytestmark = pytest.mark.django_db


def ask(client, pattern):
    return client.get(f"/words/{current_edition('en').pk}/star/", {"pattern": pattern})


def test_the_star_is_offered_each_letter_that_makes_a_word(client):
    assert ask(client, "C*T").json() == {"letters": ["A", "O", "U"]}
    assert ask(client, "Q*Q").json() == {"letters": []}


def test_no_letter_is_offered_that_makes_an_offensive_word(client):
    letters = ask(client, "SH*T").json()["letters"]
    assert "O" in letters
    assert "I" not in letters


@pytest.mark.parametrize("pattern", ["", "CAT", "**", "c*t", "C*T\n", "🐱*", "\0*", "A" * 99 + "*"])
def test_a_bad_pattern_is_refused(client, pattern):
    assert ask(client, pattern).json()["code"] == "field_invalid"


def test_an_unknown_edition_is_not_found(client):
    assert client.get(f"/words/{10**30}/star/", {"pattern": "C*T"}).status_code == 404
