import pytest

from tests.accounts.pages import text
from tests.support.matches import StoredMatch, stored_rows

pytestmark = pytest.mark.django_db


def test_the_next_to_join_takes_the_seat_that_was_given_up():
    match = StoredMatch(seats=4, seated=3)
    for _ in range(2):
        assert match.client(1).post(match.url("leave_match")).url == "/matches/"
    assert match.names == ["Ada", "Cem"]
    match.client(3).post(match.url("join"))
    assert match.names == ["Ada", "Dot", "Cem"]


def test_a_viewers_count_only_rises_as_they_watch_join_and_leave():
    match = StoredMatch(seats=3, seated=1)
    client, seqs = match.client(1), []
    for step in ("match", "join", "leave_match", "join"):
        client.post(match.url(step))
        seqs.append(client.get(match.url()).context["match"].seq)
    assert seqs == sorted(set(seqs))


def test_once_the_match_has_started_leaving_is_refused():
    match = StoredMatch()
    match.client(1).get(match.url())  # Seeing a turn is stored too.
    before = stored_rows()
    assert "already started" in text(match.client(1).post(match.url("leave_match"), follow=True))
    assert stored_rows() == before
