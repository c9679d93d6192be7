"""An answer counts from when it arrived, however long it waits for the lock."""

import asyncio
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as in_thread

from games.kit.errors import Stale
from games.kit.submissions import Submission
from games.matches import answer_queue, play
from games.matches.answer_queue import InArrivalOrder
from games.matches.clocks import deadlines
from tests.support.matches import CAT, StoredMatch, known_tray_match

HOUSE = {"type": "guess", "word": "HOUSE"}


def race(clock):
    """Ben has a minute from now."""
    match = StoredMatch("classic", pace="live")
    match.act(0, {"type": "build", "word": "HOUSE"})
    clock.wait(seconds=4)
    deadlines.settle(match.id)
    return match


def answer(match, seat, action, arrived_at):
    play.act(match.id, match.users[seat], Submission(**match.submission(seat, action)), arrived_at)


@pytest.mark.parametrize("waited", [5, 70])
def test_the_solving_time_ends_when_the_answer_arrives(db, clock, waited):
    match = race(clock)
    arrived_at = clock.now + timedelta(seconds=7)
    clock.wait(seconds=7 + waited)
    answer(match, 1, HOUSE, arrived_at)
    assert match.state.reveals[0].answers[0].seconds == 7
    assert match.state.scores == (0, 1)


def test_an_answer_that_arrives_late_is_refused(db, clock):
    match = race(clock)
    clock.wait(seconds=61)
    with pytest.raises(Stale):
        answer(match, 1, HOUSE, clock.now)


def test_the_next_turn_loses_no_time_to_the_wait(db, clock):
    match, arrived_at = known_tray_match(pace="live"), clock.now
    clock.wait(seconds=5)
    answer(match, 0, CAT, arrived_at)
    assert match.state.table.prompt_for(1).deadline == clock.now + timedelta(seconds=90)


def test_a_page_that_listens_or_is_up_to_date_gets_only_the_count(db):
    match = known_tray_match(pace="live")
    client, url = match.client(0), match.url("match_fragment")
    moved = client.post(
        match.url("match_actions"),
        match.submission(0, CAT),
        "application/json",
        headers={"Prefer": "return=minimal"},
    )
    seq = match.seats[0].seq
    assert (moved.status_code, moved["X-Seq"]) == (204, str(seq))
    asked = (f"{seq} player", f"{seq - 1} player", f"{seq} spectator")
    assert [client.get(url, headers={"X-Has": has}).status_code for has in asked] == [204, 200, 200]


class Table:
    """Behind the queue stands an application that answers when it is told to."""

    def __init__(self):
        self.entered, self.go = asyncio.Queue(), asyncio.Semaphore(0)

    def post(self, match_id, *parts):
        """`parts` are awaited one by one, as a body comes in."""
        parts = list(parts)

        async def receive():
            if parts:
                await parts.pop(0)
            return {"type": "http.request", "more_body": bool(parts)}

        async def application(scope, receive, send):
            await self.entered.put((asyncio.current_task(), scope["arrived_at"]))
            await self.go.acquire()

        scope = {"method": "POST", "path": f"/matches/{match_id}/actions/"}
        return asyncio.create_task(InArrivalOrder(application)(scope, receive, None))


async def test_a_tables_actions_enter_one_by_one_and_other_tables_do_not_wait():
    table = Table()
    first, dropped, last, elsewhere = map(table.post, "aaab")
    assert [(await table.entered.get())[0] for _ in range(2)] == [first, elsewhere]
    dropped.cancel()
    table.go.release()
    assert (await table.entered.get())[0] is last
    for _ in range(2):
        table.go.release()
    await asyncio.gather(first, last, elsewhere)
    assert not answer_queue._queues


async def test_a_request_that_is_stuck_holds_the_others_up_only_so_long(monkeypatch):
    monkeypatch.setattr(answer_queue, "MAX_WAIT_SECONDS", 0.01)
    table = Table()
    requests = [table.post("a") for _ in range(3)]
    assert {(await table.entered.get())[0] for _ in requests} == set(requests)
    for _ in requests:
        table.go.release()
    await asyncio.gather(*requests)
    assert not answer_queue._queues


async def test_a_request_has_not_arrived_until_its_body_is_whole(clock):
    table, rest = Table(), asyncio.Event()
    slow = table.post("a", asyncio.sleep(0), rest.wait())
    quick = table.post("a", asyncio.sleep(0.01))
    assert (await table.entered.get())[0] is quick
    clock.wait(seconds=9)
    rest.set()
    table.go.release()
    assert await table.entered.get() == (slow, clock.now)
    table.go.release()
    await slow


@pytest.mark.django_db(transaction=True)
async def test_no_timeout_overtakes_an_answer_that_is_waiting(clock):
    match, table = await in_thread(race)(clock), Table()
    waiting = table.post(match.id)
    await table.entered.get()
    clock.wait(seconds=61)
    reveals = in_thread(lambda: (deadlines.sweep(), len(match.state.reveals))[1])
    assert await reveals() == 0
    table.go.release()
    await waiting
    assert await reveals() == 1
