from uuid import uuid4

import pytest

from games.rules import codec
from puzzles.models import Attempt
from puzzles.supply import stock
from tests.puzzles.desk.pages import CALENDAR
from tests.puzzles.desk.stock import towers_on
from tests.puzzles.samples import MONDAY


def card_of(desk, puzzle):
    return desk.get(f"{CALENDAR}{puzzle.pk}/play/").context["card"]


def send(desk, card, action, request_id=None):
    body = {"prompt_id": card.prompt_id, "request_id": request_id or uuid4().hex, "action": action}
    return desk.post(f"{card.url}actions/", body, content_type="application/json")


@pytest.mark.parametrize("kind", ["towers", "tray"])
def test_a_future_puzzle_plays_to_the_end_off_the_record_and_starts_again(desk, kind):
    puzzle = stock.puzzle_for("en", MONDAY, kind)
    card = card_of(desk, puzzle)
    for action in puzzle.rules.perfect_run():
        card = send(desk, card, {"type": action.type, **codec.dump(action)}).context["card"]
    assert (card.status, card.score) == ("finished", card.perfect)
    assert desk.get(f"{card.url}fragment/").context["card"].score == card.perfect
    assert not Attempt.objects.exists()
    desk.post(f"{card.url}restart/")
    assert card_of(desk, puzzle).status == "new"


def test_retries_and_refusals_are_answered_as_for_a_player(desk):
    puzzle = towers_on(MONDAY)
    card = card_of(desk, puzzle)
    assert [send(desk, card, {"type": "hint"}, "once").status_code for _ in range(2)] == [200, 200]
    assert card_of(desk, puzzle).view["hint"] == "C"
    assert send(desk, card, {"type": "hint"}).status_code == 409
    assert send(desk, card, {"type": "dance"}).status_code == 400


def test_a_replaced_puzzle_starts_afresh(desk):
    puzzle = towers_on(MONDAY)
    send(desk, card_of(desk, puzzle), {"type": "give_up"})
    type(puzzle).objects.update(revision=2)
    assert card_of(desk, puzzle).status == "new"
