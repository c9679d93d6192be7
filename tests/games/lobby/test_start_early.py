import pytest

from games.lobby import waiting_room
from tests.accounts.pages import text
from tests.support.matches import StoredMatch, stored_rows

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


def test_the_seats_close_up_where_one_was_given_up():
    match = StoredMatch(seats=4, seated=3)
    waiting_room.leave(match.id, match.users[1])
    assert "Start now" in match.client(0).get(match.url()).text
    start(match, match.client(0))
    assert (match.row.status, match.names) == ("playing", ["Ada", "Cem"])
    assert [seat.number for seat in match.seats] == [0, 1]


@pytest.mark.parametrize(
    ("leavers", "teams"),
    [([1], [[0, 2, 4], [3, 5]]), ([2], [[1, 3, 5], [0, 4]]), ([1, 3], [[0, 2], [5, 4]])],
)
def test_teams_stay_together_as_far_as_their_sizes_allow(leavers, teams):
    match = StoredMatch("duel", seats=7, seated=6, teams=True)
    for seat in leavers:
        waiting_room.leave(match.id, match.users[seat])
    for _ in range(2):
        assert "Only the host" not in start(match, match.client(0))
    seated = [match.users.index(seat.user) for seat in match.seats]
    assert (match.row.status, [seated[::2], seated[1::2]]) == ("playing", teams)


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
