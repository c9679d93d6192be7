import pytest

from games.lobby import challenges, waiting_room
from games.models.offer import CallOff
from tests.accounts.pages import text
from tests.support.matches import RESIGN, StoredMatch, account, client_of, stored_rows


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


def test_the_reason_is_the_cancelling_and_not_an_earlier_decline(db):
    ada, ben, cem = map(account, ("Ada", "Ben", "Cem"))
    match = challenges.challenge(ada, ben, waiting_room.Setup("bluff", "en", 3))
    assert (
        "Call the match off for everyone?" not in client_of(ada).get(match.get_absolute_url()).text
    )
    challenges.decline(match.pk, ben)
    waiting_room.join(match.pk, cem, match.invite)
    assert "Call the match off for everyone?" in client_of(ada).get(match.get_absolute_url()).text
    waiting_room.leave(match.pk, ada)
    page = text(client_of(cem).get(match.get_absolute_url()))
    assert ("Ada cancelled it." in page, "declined" in page) == (True, False)
    CallOff.objects.all().delete()  # As stored before reasons were.
    assert "declined" not in text(client_of(cem).get(match.get_absolute_url()))
