import re
from dataclasses import replace

import pytest

from accounts.models import User
from games.rules import codec
from games.rules.code_stack.stones import tower_for
from puzzles.models import Attempt, Puzzle
from puzzles.rules.towers import Answers, Towers
from tests.accounts.pages import text
from tests.puzzles.play.views.pages import act, guess, url_of
from tests.puzzles.samples import MONDAY, tray_of
from tests.support.matches import CAT
from tests.support.players.stack_spell import PLANTED_LENGTH


def pages(client, puzzle):
    found = [client.get(url) for url in ("/", url_of(puzzle), url_of(puzzle, "fragment/"))]
    assert [page.status_code for page in found] == [200] * 3
    return [
        re.sub(r'name="(csrfmiddlewaretoken|request_id)" value="[^"]+"', "", page.text)
        for page in found
    ]


def rewrite(puzzle, content, solutions):
    puzzle.content, puzzle.solutions = codec.dump(content), codec.dump(solutions)
    puzzle.save()


def test_a_page_view_makes_no_guest_and_no_run(client, towers, tray):
    for puzzle in (towers, tray):
        pages(client, puzzle)
    assert (User.objects.count(), Attempt.objects.count()) == (0, 0)
    assert "riddlestack_session" not in client.cookies


def test_no_page_holds_an_answer_or_a_tower_still_to_come(client, towers, tray):
    act(client, towers, guess("CAT"))
    act(client, towers, {"type": "hint"})
    before = pages(client, towers)
    words = ("BAR", "LAMP", "TABLE", "FRIEND", "KITCHEN")
    rewrite(towers, Towers(tuple(map(tower_for, words))), Answers(("BAR", "LXXX", *words[2:])))
    assert pages(client, towers) == before
    rewrite(towers, towers.rules.content, Answers(("BAR", "MXXX", *words[2:])))
    assert pages(client, towers) != before


def test_no_page_holds_a_buried_tile_or_bonus_or_the_perfect_line(client, towers, tray):
    rules = tray_of("CAT", "DOG", "HEN", lengths=(3, 4, 5))
    rewrite(tray, rules.content, rules.solutions)
    act(client, tray, CAT)
    before = pages(client, tray)
    other = tray_of("CAT", "DOG", "QXZ", lengths=(3, 4, PLANTED_LENGTH))
    rewrite(tray, other.content, replace(other.solutions, line=()))
    assert pages(client, tray) == before
    rewrite(tray, tray_of("CAT", "DIG", "HEN", lengths=(3, 4, 5)).content, rules.solutions)
    assert pages(client, tray) != before


@pytest.mark.parametrize(
    "path",
    [
        "en/2027-01-05/towers",
        "en/9999-12-31/tray",
        "en/2026-11-30/towers",
        "en/0000-00-00/towers",
        "en/2027-02-30/towers",
        "fr/2027-01-04/towers",
        "en/2027-01-04/chess",
    ],
)
def test_a_puzzle_that_is_not_open_is_not_found_and_not_made(client, path):
    assert client.get(f"/daily/{path}/").status_code == 404
    assert client.get(f"/daily/{path}/fragment/").status_code == 404
    assert client.post(f"/daily/{path}/actions/").status_code == 404
    assert not Puzzle.objects.exists()


def test_a_puzzle_in_stock_stays_hidden_until_its_day(client, towers):
    Puzzle.objects.update(date="2027-01-05")
    assert client.get("/daily/en/2027-01-05/towers/").status_code == 404


def test_an_empty_day_is_filled_on_demand(client, tray):
    assert "Daily Towers" in text(client.get("/"))
    assert Puzzle.objects.filter(kind="towers", date=MONDAY).exists()


def test_today_is_the_date_in_the_players_own_zone(client, towers, tray):
    Puzzle.objects.update(date="2027-01-03")
    client.cookies["time_zone"] = "Pacific/Honolulu"
    assert "/daily/en/2027-01-03/tray/" in client.get("/").text
