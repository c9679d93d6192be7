from datetime import timedelta

import pytest
from django.utils import timezone

from puzzles.supply import stock


@pytest.mark.parametrize(("kind", "perfect"), [("towers", 25), ("tray", 59)])
def test_a_daily_is_played_to_its_perfect_score(ada, kind, perfect):
    today = timezone.now().date()
    path = f"puzzles/en/{today}/{kind}"
    opening = ada.get(path).json()
    of_towers = {"thread"} if kind == "towers" else set()
    assert set(opening) == {"status", "prompt", "view", "score"} | of_towers
    assert (opening["status"], opening["score"]) == ("new", 0)
    for action in stock.puzzle_for("en", today, kind).rules.perfect_run():
        attempt = ada.act(path, action.as_json()).json()
    assert (attempt["status"], attempt["prompt"], attempt["score"]) == ("finished", None, perfect)


def test_a_date_that_no_zone_has_reached_cannot_be_had(ada):
    path = f"puzzles/en/{timezone.now().date() + timedelta(days=2)}/towers"
    assert ada.get(path).status_code == 404
    assert ada.post(f"{path}/actions", {"request_id": "r", "action": {}}).status_code == 404


def test_a_withdrawn_puzzle_shows_nothing(ada):
    puzzle = stock.puzzle_for("en", timezone.now().date(), "towers")
    puzzle.withdrawn = True
    puzzle.save()
    attempt = ada.get(f"puzzles/en/{puzzle.date}/towers").json()
    assert (attempt["status"], attempt["view"]) == ("withdrawn", None)
