"""What the hot paths cost. Two queries of each are the session and the user."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.kit.submissions import Submission
from games.matches import play, sights
from tests.support.matches import CAT, PASS, RESIGN, StoredMatch, known_tray_match, post_json

pytestmark = pytest.mark.django_db


def queries_of(request):
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code == 200
    return sum(not re.match("(RELEASE )?SAVEPOINT", query["sql"]) for query in captured)


def returning(match, seat):
    client = match.client(seat)
    client.get(match.url())
    return client


@pytest.mark.parametrize(
    ("pace", "route", "expected"),
    [
        ("live", "match", 5),
        ("live", "match_fragment", 4),
        ("correspondence", "match", 6),
        ("correspondence", "match_fragment", 5),
    ],
)
@pytest.mark.parametrize("seats", [2, 4])
def test_showing_a_match_takes_few_queries(seats, pace, route, expected):
    match = known_tray_match(seats, pace=pace)
    match.act(0, CAT)
    client = returning(match, 1)
    assert queries_of(lambda: client.get(match.url(route))) == expected


def test_a_move_is_stored_and_answered_in_nine_queries():
    match = known_tray_match(pace="live")
    client, move = returning(match, 0), match.submission(0, CAT)
    assert queries_of(lambda: post_json(client, match.url("match_actions"), move)) == 9


@pytest.mark.parametrize(
    ("mode", "action"),
    [("stack_spell", PASS), ("stack_spell", RESIGN), ("duel", {"type": "build", "word": "HOUSE"})],
)
def test_the_answer_to_a_move_is_what_reading_the_match_back_would_show(mode, action):
    match = known_tray_match() if mode == "stack_spell" else StoredMatch(mode)
    player = match.users[0]
    referee = play.act(match.id, player, Submission(**match.submission(0, action)))
    assert sights.look_after(referee, player) == sights.look(match.id, player)
