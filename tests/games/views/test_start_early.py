import pytest

from games.services import lobby
from tests.accounts.pages import text
from tests.games.matches import StoredMatch, stored_rows

pytestmark = pytest.mark.django_db


def start(match, client):
    return text(client.post(match.url("start_match"), follow=True))


def test_the_host_starts_with_those_who_are_there_and_only_once():
    match = StoredMatch(seats=4, seated=2)
    start(match, match.client(0))
    assert (match.row.status, match.row.seat_count) == ("playing", 2)
    before = stored_rows()
    assert "already started" not in start(match, match.client(0))
    assert stored_rows() == before


def test_a_seat_that_was_given_up_must_be_filled_so_that_no_number_changes():
    match = StoredMatch(seats=4, seated=3)
    lobby.leave(match.id, match.users[1])
    assert "their seat must be filled" in start(match, match.client(0))
    lobby.add_bot(match.id, match.users[0], "casual")
    start(match, match.client(0))
    assert (match.row.status, match.names) == ("playing", ["Ada", "Casual bot", "Cem"])


@pytest.mark.parametrize(
    ("seated", "seat", "cause"),
    [(1, 0, "not enough players"), (2, 1, "Only the host"), (2, 2, "not playing in this match")],
)
def test_a_refused_start_names_the_cause(seated, seat, cause):
    match = StoredMatch(seats=3, seated=seated)
    before = stored_rows()
    assert cause in start(match, match.client(seat))
    assert stored_rows() == before


def test_a_visitor_cannot_start_a_match(client):
    match = StoredMatch(seats=3, seated=2)
    assert "not playing in this match" in start(match, client)
    assert match.row.status == "open"
