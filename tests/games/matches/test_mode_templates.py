"""Every mode's templates, drawn for every viewer along random matches."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils import timezone, translation

from accounts.models import User
from games.matches.sights import sight_of
from games.models import Edition, Match, Seat, Status
from games.rules import codec
from games.rules.registry import MODES
from tests.support.driver import START
from tests.support.players import swap_secrets
from tests.support.random_matches import random_match

MATCHES = 8
MAX_POSITIONS = 14
HOSTILE = "<b>{}&"


@pytest.fixture(autouse=True)
def _still_clock(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: START)


def draw(driver, state, viewer, template="matches/fragment.html", **context):
    language, result = driver.dictionary.language, state.table.result
    match = Match(
        id="match",
        invite="invite",
        mode=driver.mode.key,
        mode_version=driver.mode.version,
        language=language,
        edition=Edition(pk=1, language=language, number=1),
        options=codec.dump(state.options),
        seat_count=len(driver.seating),
        state=codec.dump(state),
        status=Status.PLAYING,
    )
    seats = [
        Seat(number=seat, user=User(pk=seat + 1, is_guest=True, nickname=HOSTILE.format(seat)))
        for seat in state.table.seats
    ]
    stored = None
    if result:
        match.status, match.ended_at = Status.FINISHED if result.ranks else Status.ABORTED, START
        stored = codec.dump(driver.mode.sight(state, None))
        for seat, rank in zip(seats, result.ranks or (), strict=False):
            seat.rank = rank
    sight = sight_of(match, seats, None if viewer is None else seats[viewer].user, stored)
    context |= {"match": sight, "view": sight.view, "prompt": sight.prompt}
    return render_to_string(template, context)


def positions(key):
    for number in range(MATCHES):
        driver = random_match(key, number)
        states = [driver.opening, *(step.after for step in driver.steps)]
        for state in [*states[:-1][:: 1 + len(states) // MAX_POSITIONS], states[-1]]:
            for viewer in (None, *state.table.seats[:3]):
                yield driver, state, viewer


@pytest.mark.parametrize("key", MODES)
def test_changing_a_secret_changes_nobody_elses_html(key):
    swaps = 0
    for driver, state, viewer in positions(key):
        if not state.table.result and (swapped := swap_secrets(state, viewer)) != state:
            swaps += 1
            assert draw(driver, swapped, viewer) == draw(driver, state, viewer)
    assert swaps or key == "solo"


@pytest.mark.parametrize("key", MODES)
@pytest.mark.django_db  # A result looks up its ratings and its rematch.
def test_every_position_is_drawn_with_names_as_text_and_ids_unique(key):
    for index, (driver, state, viewer) in enumerate(positions(key)):
        with translation.override("de" if index % 2 else "en"):
            html = draw(driver, state, viewer, table_look=index % 3 == 0)
            row = draw(driver, state, viewer, "matches/row.html")
        assert not re.search(
            r"<b>\d&|&amp;lt;|\bNone\b(?! yet)", re.sub(r'data-keep="[^"]*"', "", html + row)
        )
        ids = re.findall(r' id="([^"]*)"', html)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href="#|aria-describedby=")([^"]*)"', html)) <= set(ids)
        assert "data-focus" in html
        if state.table.prompt_for(viewer):
            assert html.count("data-action") > 1


@pytest.mark.django_db
@pytest.mark.parametrize("key", MODES)
@pytest.mark.parametrize(("language", "heading"), [("en", "As printed"), ("de", "Wie in der")])
def test_each_mode_has_a_rules_page_with_a_playable_example(client, key, language, heading):
    page = client.get(f"/rules/{key}/", headers={"accept-language": language}).text
    assert heading in page
    assert "<game-example" in page
