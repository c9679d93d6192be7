"""A viewer's count moves with their own view, and with nothing else."""

import pytest

from tests.support.matches import CAT, duel_with_sealed_towers, known_tray_match

pytestmark = pytest.mark.django_db

SECRET_STEPS = (
    {"type": "open"},
    {"type": "guess", "word": "WRONG"},
    {"type": "guess", "word": "TABLE"},
)


def test_a_public_move_raises_everyones_count_by_one():
    match = known_tray_match(3)
    before = [viewer.seq for viewer in (match.row, *match.seats)]
    match.act(0, CAT)
    assert [viewer.seq - 1 for viewer in (match.row, *match.seats)] == before


def test_a_rivals_solving_moves_nothing_that_anyone_else_can_read(clock):
    match = duel_with_sealed_towers()

    def seen_by_others():
        rival = match.row.seats.filter(number=1).values().get()
        return rival, match.row.seq, match.row.moves.filter(sight__isnull=False).count()

    before, own_seq = seen_by_others(), match.seats[0].seq
    for step in SECRET_STEPS:
        clock.wait(seconds=5)
        match.act(0, step)
    assert seen_by_others() == before
    assert match.seats[0].seq == own_seq + len(SECRET_STEPS)


def test_a_rivals_solving_changes_nobody_elses_fragment(clock, client):
    match = duel_with_sealed_towers()

    def fragments():
        return [one.get(match.url("match_fragment")).text for one in (client, match.client(1))]

    before = fragments()
    match.act(0, SECRET_STEPS[0])
    match.act(0, SECRET_STEPS[-1])
    assert fragments() == before
