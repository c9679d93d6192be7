"""A live match's first clock waits until everyone has its page open."""

from datetime import timedelta

import pytest
from django.test import Client

from games.lobby import pairing, waiting_room
from games.matches.clocks import deadlines
from games.models import Match
from games.models.notice import Notice
from games.notices import seat_news
from games.rules import codec
from tests.games.api.conftest import Caller
from tests.games.pages import text_at
from tests.support.matches import PASS, StoredMatch, account, client_of
from tests.support.replays import replay

pytestmark = pytest.mark.django_db
CALL_OFF = {"type": "call_off"}


def visit(match, seat):
    return text_at(match.client(seat), match.url("match_fragment"))


def with_host_away(mode="stack_spell", seats=2, **options):
    """Ada saw the waiting room and went off to send the link. The others have come."""
    match = StoredMatch(mode, seats, seated=1, pace="live", turn_seconds=30, **options)
    visit(match, 0)
    for user in match.users[1:]:
        waiting_room.join(match.id, user, match.invite)
    for seat in range(1, seats):
        visit(match, seat)
    return match


def wait(clock, **duration):
    clock.wait(**duration)
    deadlines.sweep()
    seat_news.sweep()


@pytest.mark.parametrize(
    ("mode", "seats"),
    [("stack_spell", 2), ("classic", 3), ("duel", 2), ("all_or_nothing", 3), ("bluff", 2)],
)
def test_the_first_turn_gets_its_full_time_once_everyone_is_there(clock, mode, seats):
    match = with_host_away(mode, seats)
    wait(clock, minutes=4)
    assert match.row.status == "playing"
    assert not any(seat.deadline for seat in match.seats)
    assert "Waiting for Ada" in visit(match, 1)
    for seat in range(seats):
        visit(match, seat)
    deadlines_now = {seat.deadline for seat in match.seats if seat.awaited}
    assert deadlines_now == {clock.now + timedelta(seconds=30)}
    *_, (_, state) = replay(match.row)
    assert codec.dump(state) == match.row.state


def test_only_whoever_is_away_gets_a_notice_and_sees_the_match_waiting(clock):
    match = with_host_away()
    wait(clock, seconds=5)
    assert [notice.user for notice in Notice.objects.all()] == match.users[:1]
    assert [seat.awaited for seat in match.seats] == [True, False]
    notices = text_at(match.client(0), "/notices/")
    assert "Your live match is ready" in notices
    assert "After five minutes, the others may call it off." in notices


def test_nobody_sees_the_tray_or_moves_before_the_start(clock):
    match = with_host_away()
    for client in (match.client(1), Client()):
        assert "<word-tray" not in client.get(match.url("match_fragment")).text
    answer = match.post(match.state.turn, PASS)
    assert (answer.status_code, answer.json()["code"]) == (422, "players_away")


def test_someone_who_came_and_went_is_waited_for_again(clock):
    match = with_host_away()
    wait(clock, minutes=6)
    assert "Waiting for Ben" in visit(match, 0)
    assert match.post(0, CALL_OFF).json()["code"] == "too_early_to_call_off"
    wait(clock, seconds=1)
    assert Notice.objects.filter(user=match.users[1]).exists()


def test_after_five_minutes_the_others_may_call_it_off(clock):
    match = with_host_away()
    wait(clock, minutes=5)
    assert match.post(1, CALL_OFF).json()["code"] == "too_early_to_call_off"
    wait(clock, seconds=1)
    assert "Five minutes have passed" in visit(match, 1)
    assert match.post(0, CALL_OFF).status_code == 422
    request = match.submission(1, CALL_OFF)
    assert [match.send(1, request).status_code for _ in range(2)] == [200, 200]
    assert match.row.status == "aborted"
    assert "Called off Ada did not show up." in visit(match, 1)
    wait(clock, seconds=1)
    assert "You did not show up." in text_at(match.client(0), "/notices/")
    assert not Notice.objects.filter(user=match.users[1], seen=False).exists()


def test_a_match_that_has_begun_cannot_be_called_off(clock):
    match = with_host_away()
    visit(match, 0)
    assert match.post(1, CALL_OFF).json()["code"] == "already_started"


def test_a_match_that_nobody_returns_to_calls_itself_off(clock):
    match = with_host_away()
    wait(clock, minutes=61)
    assert (match.row.status, match.row.wake_at) == ("aborted", None)


def test_a_bot_waits_too(clock):
    match = StoredMatch("duel", seated=1, pace="live")
    visit(match, 0)
    waiting_room.add_bot(match.id, match.users[0], "beginner")
    assert match.seats[1].think_at is None
    visit(match, 0)
    assert match.seats[1].think_at


def test_api_clients_are_not_waited_for(clock, db):
    ada, ben = Caller("Ada"), Caller("Ben")
    made = ada.post("matches", {"mode": "duel", "seats": 2, "options": {"pace": "live"}}).json()
    joined = ben.post(f"matches/{made['id']}/join", {"invite": made["invite"]}).json()
    assert joined["prompt"]["deadline"]


def test_a_client_may_take_over_a_seat_from_the_browser(clock):
    match = with_host_away("duel")
    waiting = Caller("Ben").get(f"matches/{match.id}").json()
    assert (waiting["status"], waiting["prompt"], waiting["view"]["deadline"]) == (
        "playing",
        None,
        None,
    )
    assert Caller("Ada").get(f"matches/{match.id}").json()["prompt"]["deadline"]


def test_a_player_whom_pairing_moves_to_another_table_is_waited_for(clock):
    setup, tables = waiting_room.Setup("duel", "en", 2, {"pace": "live"}), {}
    for user in map(account, ("Ada", "Ben")):
        clock.wait(seconds=30)  # Long enough for the other's listing to lapse.
        tables[user] = pairing.pair(user, setup)
        client_of(user).get(tables[user].get_absolute_url())
    ada, _ = tables
    pairing.attend(tables[ada].pk, ada)
    assert Match.objects.get(status="playing").load_state().table.gathering.away == (0, 1)
