import re
import shlex
import subprocess

import pytest

from games.models.review import Review
from games.reviews.analysis.outlines import steps_reader
from games.rules.registry import MODES
from tests.support.matches import StoredMatch
from tests.support.random_matches import random_match
from tests.support.reviews import played_out, reviewed, stored, work_off

pytestmark = pytest.mark.django_db


def text_of(page, element_id):
    return re.search(rf'id="{element_id}"[^>]*>([^<]*)<', page.text)[1]


def test_every_mode_but_puzzle_solo_has_a_review():
    assert [key for key in MODES if not steps_reader(key)] == ["solo"]


@pytest.mark.parametrize("number", range(2))
@pytest.mark.parametrize("key", [key for key in MODES if steps_reader(key)])
def test_each_kind_of_step_shows_with_no_rules_clock_or_prompt(client, monkeypatch, key, number):
    drivers = (random_match(key, one) for one in range(number, 40, 2))
    match = stored(next(driver for driver in drivers if driver.ranks))
    steps = reviewed(match).outline["steps"]
    monkeypatch.setattr("games.models.match.VERSIONS", {})
    client.force_login(match.seats.first().user)
    kinds = {(step["kind"], step["facts"].get("outcome")): n for n, step in enumerate(steps, 1)}
    for move in {1, *kinds.values()}:
        page = client.get(f"/matches/{match.pk}/review/", {"move": move})
        replay = page.text.partition("<review-page")[2].partition("</review-page")[0]
        assert f'data-move="{move}"' in replay
        assert not re.search(
            "<time|data-action=|None|Waiting for", replay.replace("None to show", "")
        )
    assert steps[-1]["scores"] == [seat.score for seat in match.seats.all()]


def test_nothing_of_a_review_can_be_reached_while_its_match_runs():
    match = StoredMatch()
    player = match.client(0)
    assert player.get(match.url("review")).url == match.url()
    assert player.get(match.url("review_deal")).status_code == 404
    assert not Review.objects.exists()


def test_the_page_shows_progress_until_the_review_is_ready(client):
    match = played_out("stack_spell_solo", 1)
    assert "<progress" in client.get(match.url("review")).text
    work_off()
    assert "<progress" not in client.get(match.url("review")).text


def test_a_player_first_sees_the_word_they_missed_by_most_drawn_on_the_tray():
    match = played_out(trays="one")
    review = reviewed(match.row)
    turns = zip(review.outline["steps"][:-1], review.findings, strict=False)
    own = [finding for step, finding in turns if step["facts"]["seat"] == 1]
    page = match.client(1).get(match.url("review"))
    finding = page.context["reading"].step["finding"]
    assert finding["overlooked"] == max(one["overlooked"] for one in own) > 0
    assert f'data-laid="{finding["everyday"]["path"]}"' in page.text


def test_a_slip_in_the_endgame_shows_the_better_word_labelled_as_hindsight(client):
    match = played_out()
    found = [one and one["hindsight"] for one in reviewed(match.row).findings]
    move, best = next(
        (number, one["best"])
        for number, one in enumerate(found, 1)
        if one and one["best"]["haul"] and one["gain"] < one["best"]["gain"]
    )
    page = client.get(match.url("review"), {"move": move, "show": "hindsight"}).text
    assert f'data-laid="{best["haul"]["path"]}"' in page
    said = re.search(r"(?s)Hindsight, with every.*?stands at (\S+) when.*?it is (\S+)\.", page)
    with_best, with_played = (int(lead.replace("\N{MINUS SIGN}", "-")) for lead in said.groups())
    assert with_best - with_played == best["gain"] - found[move - 1]["gain"]


def test_a_move_that_was_never_made_is_not_found(client):
    match = played_out("stack_spell_solo", 1)
    reviewed(match.row)
    for move in ("0", "-1", "999", "x", ""):
        assert client.get(match.url("review"), {"move": move}).status_code == 404


def test_the_command_on_the_page_turns_the_deal_into_the_opening_fingerprint(client, tmp_path):
    match = played_out(trays="one")
    reviewed(match.row)
    page, download = client.get(match.url("review")), client.get(match.url("review_deal"))
    name = re.search('filename="(.*)"', download["Content-Disposition"])[1]
    (tmp_path / name).write_bytes(download.content)
    printed = subprocess.check_output(shlex.split(text_of(page, "check")), cwd=tmp_path, text=True)
    assert printed.split()[0] == text_of(page, "fingerprint") == match.row.deal_hash
    assert text_of(page, "deal-text") == download.text


def test_the_bluff_review_names_the_bluffer_and_a_way_out():
    match = StoredMatch("bluff", towers=1)
    for number, colour in enumerate(["pink", "pink", "pink", "red", "red", "red", "red"]):
        match.act(number % 2, {"type": "stone", "colour": colour})
    match.act(1, {"type": "challenge"})
    match.act(0, {"type": "concede"})
    reviewed(match.row)
    page = match.client(0).get(match.url("review")).text
    assert re.search(r"No word was left at stone (5: you were|6: Ben was) bluffing", page)
    assert "A challenge would have saved you." in page
