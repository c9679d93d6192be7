import json

import pytest
from django.db.models import JSONField, TextField, Value
from django.db.models.functions import Cast

from games.matches import stored_sights
from games.models import Move
from tests.support.matches import StoredMatch
from tests.support.reviews import played_out, reviewed

pytestmark = pytest.mark.django_db


def raw(moves):
    return list(moves.values_list(Cast("sight", TextField()), flat=True))


def test_a_value_is_stored_smaller_and_read_back_the_same():
    moves, value = StoredMatch().row.moves.all(), {"words": ["Bär 🙂", None, 1.5] * 100}
    moves.update(sight=value)
    assert moves.get().sight == value
    assert len(raw(moves)[0]) < len(json.dumps(value)) / 10


def test_what_was_packed_once_stays_readable():
    moves = StoredMatch().row.moves.all()
    moves.update(sight=Value("eLuvlvVhq0ZP97G1+A2oBQC8aBHF", JSONField()))
    assert moves.get().sight == {"view": {"tray": []}, "departures": [], "result": None}


def test_only_the_last_move_stores_the_earlier_turns():
    *earlier, last = (
        move.sight["view"]["turns"] for move in played_out(trays="one").row.moves.all()
    )
    assert (any(earlier), len(last)) == (False, len(earlier))


def test_a_match_whose_first_moves_were_stored_whole_shows_every_step(client):
    match = played_out(trays="one")
    sights = stored_sights.sights_of(match.row)
    for number, sight in sights[:5]:
        Move.objects.filter(number=number).update(sight=Value(sight, JSONField()))
    assert raw(Move.objects)[4].startswith("{")
    assert stored_sights.sights_of(match.row) == sights
    steps = reviewed(match.row).outline["steps"]
    assert len(steps) == len(sights)
    for number in range(1, len(steps) + 1):
        assert f'data-move="{number}"' in client.get(match.url("review"), {"move": number}).text
