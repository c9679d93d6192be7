"""Views apply overdue clocks. Rendering a template changes no match."""

import pytest
from django.template.loader import render_to_string

from games.lobby import rematches
from games.matches import sights
from tests.games.lobby.tables import ended_match, status_of
from tests.games.pages import text_at
from tests.support.matches import duel_with_sealed_towers, stored_rows

pytestmark = pytest.mark.django_db


def request_of(match, rf):
    request = rf.get("/")
    request.user, request.session = match.users[0], match.client(0).session
    return request


def test_todays_view_applies_a_timeout_and_its_card_does_not(clock, rf):
    match = duel_with_sealed_towers()
    clock.wait(days=4)
    before = stored_rows()
    assert match.url() in render_to_string("matches/today_card.html", {}, request_of(match, rf))
    assert stored_rows() == before
    page = match.client(0).get("/").text
    assert match.row.ended
    assert match.url() not in page
    assert "<title>(1)" not in page


def test_the_results_view_applies_a_timeout_in_the_rematch_and_its_card_does_not(clock, rf):
    match = ended_match("duel")
    for user in match.users:
        again = rematches.rematch(match.id, user)
    clock.wait(days=4)
    before, context = stored_rows(), {"match": sights.look(match.id, match.users[0])}
    card = render_to_string("matches/result.html", context, request_of(match, rf))
    assert "Go to the rematch" in card
    assert stored_rows() == before
    assert "Go to the rematch" not in text_at(match.client(0), match.url())
    assert status_of(again) == "aborted"
