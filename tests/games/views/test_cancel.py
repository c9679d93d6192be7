import pytest

from tests.accounts.pages import text
from tests.games.matches import RESIGN, StoredMatch, stored_rows


@pytest.fixture
def cancelled(db):
    match = StoredMatch(seats=3, seated=2)
    match.client(0).post(match.url("leave_match"))
    return match


def test_everyone_finds_the_match_called_off(cancelled):
    assert cancelled.row.status == "aborted"
    assert not any(seat.active for seat in cancelled.seats)
    for url in (cancelled.url(), "/matches/"):
        assert "Called off" in text(cancelled.client(1).get(url))


def test_nothing_revives_it(cancelled):
    before, host = stored_rows(), cancelled.client(0)
    assert "was called off" in text(cancelled.client(2).post(cancelled.url("join")))
    assert "was called off" in text(host.post(cancelled.url("start_match"), follow=True))
    assert cancelled.post(0, RESIGN).json()["code"] == "match_over"
    assert host.post(cancelled.url("leave_match")).url == "/matches/"
    assert stored_rows() == before
