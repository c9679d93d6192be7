import pytest

from puzzles.models import Attempt, Puzzle
from puzzles.rules.tray import DailyTray
from tests.puzzles.play.views.pages import act, url_of, word
from tests.support.matches import post_json

UNDO, GIVE_UP = {"type": "undo"}, {"type": "give_up"}


@pytest.fixture(autouse=True)
def _seven_is_perfect(monkeypatch):
    """All that the small tray gives."""
    monkeypatch.setattr(DailyTray, "perfect", 7)


@pytest.fixture
def finished(client, towers, tray):
    act(client, tray, {"type": "pass"})
    return tray


def shown(client, tray):
    return client.get(url_of(tray, "perfecting/fragment/"))


def step(client, tray, action, **ids):
    steps = shown(client, tray).context["card"].prompt_id
    body = {"request_id": f"step-{steps}", "prompt_id": steps, "action": action} | ids
    return post_json(client, url_of(tray, "perfecting/actions/"), body)


@pytest.mark.parametrize("begun", [False, True])
def test_it_stays_shut_until_the_scored_run_is_over(client, tray, begun):
    if begun:
        act(client, tray, word("CAT"))
    assert client.get(url_of(tray, "perfecting/")).url == url_of(tray)
    assert shown(client, tray).status_code == 404
    body = {"request_id": "one", "prompt_id": "0", "action": GIVE_UP}
    assert post_json(client, url_of(tray, "perfecting/actions/"), body).status_code == 422


def test_every_stack_and_pile_is_readable_but_the_line_is_not(client, finished):
    page = client.get(url_of(finished, "perfecting/"))
    view = page.context["view"]
    assert [tile["letter"] for stack in view["buried"] for tile in stack] == list("DOG")
    assert view["piles"]["length"] == [3, 4]
    assert page.text.count('class="buried"') == 3
    assert page.context["line"] == []


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_going_back_returns_tiles_and_bonuses(client, finished, back):
    before = shown(client, finished).context["view"]
    assert step(client, finished, word("CAT")).context["card"].score == 4
    assert step(client, finished, {"type": back}).context["view"] == before
    assert step(client, finished, UNDO).status_code == 422


def test_a_repeated_or_stale_undo_takes_nothing_more_back(client, finished):
    step(client, finished, word("CAT"))
    step(client, finished, word("DOG"))
    step(client, finished, UNDO)
    again = step(client, finished, UNDO, request_id="step-2", prompt_id="2")
    assert again.context["card"].score == 4
    assert step(client, finished, UNDO, prompt_id="2").status_code == 409


def test_the_perfect_score_earns_a_crown_for_good_and_leaves_the_scored_run_alone(client, finished):
    before = Attempt.objects.values("state", "score", "tie_break", "finished_at").get()
    assert not step(client, finished, word("CAT")).context["card"].crowned
    assert "The crown is yours" in step(client, finished, word("DOG")).text
    step(client, finished, {"type": "restart"})
    assert Attempt.objects.filter(crowned=True).values(*before).get() == before


def test_giving_up_shows_the_line_and_forfeits_the_crown(client, finished):
    line = step(client, finished, GIVE_UP).context["line"]
    assert [one["haul"]["word"] for one in line] == ["CAT", "DOG"]
    for action in ({"type": "restart"}, word("CAT"), word("DOG")):
        card = step(client, finished, action).context["card"]
    assert (card.score, card.crowned) == (7, False)


def test_a_perfect_scored_run_is_crowned_at_once(client, towers, tray):
    act(client, tray, word("CAT"))
    assert act(client, tray, word("DOG")).context["card"].crowned


def test_an_unknown_word_is_refused_and_noted(client, finished):
    assert step(client, finished, word("TAQ", (2, 1, 4))).json()["code"] == "not_a_word"
    assert Attempt.objects.get().refused_words == ["TAQ"]


def test_a_withdrawn_tray_cannot_be_perfected(client, finished):
    Puzzle.objects.update(withdrawn=True)
    assert client.get(url_of(finished, "perfecting/")).url == url_of(finished)
    move = {"request_id": "1", "prompt_id": "0", "action": {"type": "give_up"}}
    refusal = client.post(url_of(finished, "perfecting/actions/"), move, "application/json")
    assert (refusal.status_code, refusal.json()["code"]) == (409, "puzzle_withdrawn")
