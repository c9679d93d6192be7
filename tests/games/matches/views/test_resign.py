import pytest

from tests.accounts.pages import text
from tests.support.matches import CAT, DOG, RESIGN, known_tray_match, stored_rows

pytestmark = pytest.mark.django_db


def test_resigning_before_the_match_is_under_way_aborts_it():
    match = known_tray_match()
    assert "Aborted" in text(match.post(1, RESIGN, prompt_id=None))
    assert (match.row.status, match.row.wake_at) == ("aborted", None)
    assert [(s.active, s.awaited, s.rank) for s in match.seats] == [(False, False, None)] * 2
    assert "Ben resigned." in text(match.client(0).get(match.url()))


def test_the_leader_who_resigns_takes_last_place():
    match = known_tray_match()
    match.act(0, CAT)
    assert "Ben won" in text(match.post(0, RESIGN))
    assert [(seat.score, seat.rank) for seat in match.seats] == [(3, 2), (0, 1)]


def test_after_the_end_only_a_retry_succeeds():
    match = known_tray_match()
    match.act(0, RESIGN, request_id="once")
    match.client(0).get(match.url())  # Or the answer would count as having seen the result.
    before = stored_rows()
    assert match.post(0, RESIGN, request_id="once").status_code == 200
    assert match.post(1, RESIGN).json()["code"] == "match_over"
    assert stored_rows() == before


def test_the_others_play_on_and_the_leaver_cannot_move():
    match = known_tray_match(3)
    match.act(0, CAT)
    match.act(1, RESIGN)
    assert [seat.active for seat in match.seats] == [True, False, True]
    assert match.post(1, DOG).json()["code"] == "not_playing"
    assert match.post(1, RESIGN).json()["code"] == "not_playing"
    assert "You left this match" in text(match.client(1).get("/matches/"))
    assert match.post(2, DOG).status_code == 200
