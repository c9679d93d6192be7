import re

import pytest

from tests.support.matches import RESIGN, StoredMatch, account, client_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        ("/daily/en/archive/", ["/"]),
        ("/matches/new/", ["/matches/"]),
        ("/lobby/", ["/matches/"]),
        ("/sets/", ["/matches/"]),
        ("/people/", ["/matches/"]),
        ("/players/Ada/", ["/profile/"]),
        ("/rules/duel/", ["/matches/"]),
        ("/accounts/logout/", ["/profile/"]),
        ("/credits/", []),
        ("/nothing/", []),
    ],
)
def test_the_menu_marks_where_a_page_belongs(path, marked):
    menu = client_of(account("Ada")).get(path).text.partition("site-nav")[2].partition("</nav>")[0]
    assert re.findall(r'href="([^"]*)" aria-current', menu) == marked


def test_me_leads_to_the_history_and_the_notices(client):
    page = client_of(account("Ada")).get("/profile/").text
    assert 'href="/players/Ada/matches/"' in page
    assert 'href="/notices/"' in page
    assert "Your history" not in client.get("/matches/").text


def test_the_end_of_practice_leads_to_its_review_if_it_has_one():
    tray, towers = StoredMatch("stack_spell_solo", 1), StoredMatch("solo", 1)
    tray.act(0, {"type": "pass"})
    towers.act(0, RESIGN)
    for match, has_one in ((tray, True), (towers, False)):
        page = match.client(0).get(match.url()).text
        assert "Practice is over" in page
        assert (match.url("review") in page) == has_one


def test_a_challenge_names_the_opponent_above_the_choice_of_games():
    ada = client_of(account("Ada"))
    above = ada.get("/matches/new/?challenge=Ben").text.partition("game-choice")[0]
    assert "Choose a game to play against Ben." in above
    assert "to play against" not in ada.get("/matches/new/").text
