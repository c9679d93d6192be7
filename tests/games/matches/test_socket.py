"""On the embedded layer, and on Redis when REDIS_URL is set."""

import asyncio
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as in_thread
from channels.layers import channel_layers, get_channel_layer
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.contrib.sessions.models import Session

from accounts.login.renamed_cookies import with_session
from accounts.models import User
from games.lobby import waiting_room
from games.matches import referee
from games.matches.sockets import consumer, heartbeat
from games.matches.sockets.open_pages import OpenPage
from games.routing import websocket_urlpatterns
from games.rules.code_stack import race_mode
from tests.site import wait_until
from tests.support.matches import (
    CAT,
    StoredMatch,
    client_of,
    duel_with_sealed_towers,
    known_tray_match,
)

pytestmark = pytest.mark.django_db(transaction=True)

SOCKETS = with_session(URLRouter(websocket_urlpatterns))
PATIENCE = 10


class Socket(WebsocketCommunicator):
    async def hear(self):
        return await self.receive_json_from(PATIENCE)

    async def hear_until(self, **wanted):
        async with asyncio.timeout(PATIENCE):
            while not wanted.items() <= (await self.hear()).items():
                pass


@pytest.fixture
async def connect(monkeypatch):
    """`await connect(match, seat)` gives a socket and its first count. No seat is a visitor."""
    monkeypatch.setattr(channel_layers, "backends", {})  # A layer belongs to one event loop.
    sockets = []

    async def connect(match, seat=None, query=""):
        headers = []
        if seat is not None:
            client = await in_thread(client_of)(match.users[seat])
            headers.append((b"cookie", client.cookies.output([], "").encode()))
        socket = Socket(SOCKETS, f"/ws/matches/{match.id}{query}", headers)
        assert (await socket.connect(PATIENCE))[0]
        sockets.append(socket)
        first = await socket.hear()
        assert first == {"match": match.id, "seq": first["seq"]}
        return socket, first["seq"]

    yield connect
    for socket in sockets:
        if not socket.future.done():
            await socket.disconnect(timeout=PATIENCE)
    await get_channel_layer().flush()
    assert not heartbeat.heartbeat._listeners


@pytest.fixture
def quick_beats(monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.05)


async def test_the_first_message_is_the_viewers_own_count(connect):
    match = await in_thread(duel_with_sealed_towers)()
    await in_thread(match.act)(0, {"type": "open"})
    stored = await in_thread(lambda: [one.seq for one in (*match.seats, match.row)])()
    assert [(await connect(match, seat))[1] for seat in (0, 1, None)] == stored
    assert stored[0] != stored[1]


async def test_players_and_spectators_hear_of_a_move(connect):
    match = await in_thread(known_tray_match)()
    listeners = [await connect(match, seat) for seat in (0, 1, None)]
    await in_thread(match.act)(0, CAT)
    for socket, seq in listeners:
        assert await socket.hear() == {"match": match.id, "seq": seq + 1}


async def test_a_rivals_secret_step_stirs_no_other_socket(connect):
    match = await in_thread(duel_with_sealed_towers)()
    (own, seq), (rival, _), (spectator, _) = [await connect(match, s) for s in (0, 1, None)]
    await in_thread(match.act)(0, {"type": "open"})
    assert (await own.hear())["seq"] == seq + 1
    assert await rival.receive_nothing()
    assert await spectator.receive_nothing()


async def test_the_heartbeat_repeats_the_count_and_makes_up_for_a_lost_message(
    connect, quick_beats, monkeypatch
):
    match = await in_thread(known_tray_match)()
    socket, seq = await connect(match, 1)
    assert await socket.hear() == {"match": match.id, "seq": seq}
    monkeypatch.setattr(referee, "announce", lambda viewers: None)
    await in_thread(match.act)(0, CAT)
    await socket.hear_until(seq=seq + 1)


async def test_a_message_that_was_overtaken_does_not_lower_the_count(connect):
    match = await in_thread(known_tray_match)()
    socket, seq = await connect(match)
    old = {"type": "changed", "seq": seq - 1, "seat": None}
    await get_channel_layer().group_send(f"match.{match.id}", old)
    assert (await socket.hear())["seq"] == seq


async def test_what_a_client_sends_is_ignored(connect):
    match = await in_thread(known_tray_match)()
    socket, seq = await connect(match, 0)
    await socket.send_to(text_data="no JSON")
    await socket.send_to(bytes_data=b"\xff")
    await in_thread(match.act)(0, CAT)
    assert (await socket.hear())["seq"] == seq + 1


async def test_an_unknown_match_has_no_socket(connect):
    socket = Socket(SOCKETS, "/ws/matches/nowhere")
    assert not (await socket.connect(PATIENCE))[0]
    await socket.disconnect(timeout=PATIENCE)


async def test_the_socket_of_a_seat_that_was_given_up_closes(connect, quick_beats):
    match = await in_thread(StoredMatch)(seats=3, seated=2)
    socket, _ = await connect(match, 1)
    await in_thread(waiting_room.leave)(match.id, match.users[1])
    async with asyncio.timeout(PATIENCE):
        while (await socket.receive_output(PATIENCE))["type"] != "websocket.close":
            pass


async def test_a_socket_that_crashes_leaves_the_heartbeat(connect):
    match = await in_thread(known_tray_match)()
    socket, _ = await connect(match)
    await get_channel_layer().group_send(f"match.{match.id}", {"type": "planted"})
    with pytest.raises(ValueError, match="planted"):
        await socket.wait(PATIENCE)
    assert not heartbeat.heartbeat._listeners


async def test_a_live_match_shows_who_comes_and_goes(connect):
    match = await in_thread(known_tray_match)(pace="live")
    ada, _ = await connect(match, 0, "?presence")
    await ada.hear_until(present=[0])
    ben, _ = await connect(match, 1, "?presence")
    spectator, _ = await connect(match, None, "?presence")
    for socket in (ada, ben, spectator):
        await socket.hear_until(present=[0, 1])
    await ben.disconnect(timeout=PATIENCE)
    for socket in (ada, spectator):
        await socket.hear_until(present=[0])


async def test_a_player_with_two_tabs_is_present_until_both_close(connect):
    match = await in_thread(known_tray_match)(pace="live")
    first, second, ben = [(await connect(match, seat, "?presence"))[0] for seat in (0, 0, 1)]
    await ben.hear_until(present=[0, 1])
    (bens,) = (one for one in heartbeat.heartbeat._listeners if one.viewer.seat == 1)
    await asyncio.to_thread(wait_until, lambda: len(bens.presence._heard) == 3)  # Both tabs too.
    await first.disconnect(timeout=PATIENCE)
    assert await ben.receive_nothing()
    await second.disconnect(timeout=PATIENCE)
    await ben.hear_until(present=[1])


async def test_a_player_whose_seat_moves_up_at_the_start_is_present_under_the_new_number(connect):
    match = await in_thread(StoredMatch)(seats=4, seated=3, pace="live")
    await in_thread(waiting_room.leave)(match.id, match.users[1])
    cem, _ = await connect(match, 2, "?presence")
    await cem.hear_until(present=[2])
    await in_thread(waiting_room.start_early)(match.id, match.users[0])
    assert (await cem.receive_output(PATIENCE))["type"] == "websocket.close"
    again, _ = await connect(match, 2, "?presence")
    await again.hear_until(present=[1])


async def test_a_player_who_falls_silent_is_away(connect, quick_beats, monkeypatch):
    match = await in_thread(known_tray_match)(pace="live")
    spectator, _ = await connect(match, None, "?presence")
    last_call = {"type": "called_out", "channel": "dead", "seat": 1, "is_new": False}
    await spectator.hear_until(present=[])
    await get_channel_layer().group_send(f"room.{match.id}", last_call)
    await spectator.hear_until(present=[1])
    monkeypatch.setattr(consumer, "FORGOTTEN_AFTER_SECONDS", 0)
    await spectator.hear_until(present=[])


@pytest.mark.parametrize(("pace", "query"), [("correspondence", "?presence"), ("live", "")])
async def test_presence_is_only_for_those_who_ask_in_a_live_match(connect, pace, query):
    match = await in_thread(known_tray_match)(pace=pace)
    socket, _ = await connect(match, 0, query)
    await connect(match, 1, "?presence")
    assert await socket.receive_nothing()


async def html_of(socket):
    while "html" not in (news := await socket.hear()):
        assert "present" in news
    assert f'data-seq="{news["seq"]}"' in news["html"]
    return news["html"]


async def test_a_page_is_sent_the_fragment_that_it_would_fetch(connect, clock):
    match = await in_thread(duel_with_sealed_towers)()
    socket, _ = await connect(match, 0, "?html=de")
    await in_thread(match.act)(0, {"type": "open"})
    client = await in_thread(match.client)(0)
    url = match.url("match_fragment")
    fetched = await in_thread(client.get)(url, headers={"Accept-Language": "de"})
    assert await html_of(socket) == fetched.text
    assert "Prüfen" in fetched.text


async def test_each_page_is_sent_only_its_own_secrets(connect):
    match = await in_thread(StoredMatch)("duel", pace="live")
    pages = [(await connect(match, seat, "?html=en"))[0] for seat in (0, 1, None)]
    await in_thread(match.act)(0, {"type": "build", "word": "HOUSE"})
    assert ["HOUSE" in await html_of(page) for page in pages] == [True, False, False]


async def test_a_rivals_secret_step_stirs_no_other_page(connect):
    match = await in_thread(duel_with_sealed_towers)()
    own, rival, spectator = [(await connect(match, s, "?html=en"))[0] for s in (0, 1, None)]
    await in_thread(match.act)(0, {"type": "open"})
    await html_of(own)
    assert await rival.receive_nothing()
    assert await spectator.receive_nothing()


@pytest.mark.parametrize(
    "shut_out",
    [
        lambda: Session.objects.all().delete(),
        lambda: User.objects.update(password="another"),
        lambda: User.objects.update(is_active=False),
    ],
    ids=["logged out", "new password", "suspended"],
)
async def test_a_page_that_is_no_longer_logged_in_is_sent_no_fragment(connect, shut_out):
    match = await in_thread(duel_with_sealed_towers)()
    socket, seq = await connect(match, 0, "?html=en")
    await in_thread(shut_out)()
    await in_thread(match.act)(0, {"type": "open"})
    assert await socket.hear() == {"match": match.id, "seq": seq + 1}


async def test_the_heartbeat_brings_a_page_the_fragment_that_was_lost(
    connect, quick_beats, monkeypatch
):
    match = await in_thread(known_tray_match)()
    socket, seq = await connect(match, 1, "?html=en")
    assert await socket.hear() == {"match": match.id, "seq": seq}
    monkeypatch.setattr(referee, "announce", lambda viewers: None)
    await in_thread(match.act)(0, CAT)
    async with asyncio.timeout(PATIENCE):
        while "html" not in (news := await socket.hear()):
            assert news["seq"] == seq
    assert "Ada played CAT" in news["html"]


async def test_a_page_fetches_the_end_and_what_could_not_be_rendered(connect, monkeypatch):
    match = await in_thread(known_tray_match)()
    socket, seq = await connect(match, 1, "?html=en")
    with monkeypatch.context() as broken:
        broken.setattr(OpenPage, "render", lambda *_: 1 / 0)
        await in_thread(match.act)(0, CAT)
        assert await socket.hear() == {"match": match.id, "seq": seq + 1}
    await in_thread(match.act)(0, {"type": "resign"})
    assert await socket.hear() == {"match": match.id, "seq": seq + 2}


async def test_a_countdown_ends_without_a_request_or_a_sweep(connect, monkeypatch):
    monkeypatch.setattr(race_mode, "COUNTDOWN", timedelta(seconds=1))
    match = await in_thread(StoredMatch)("classic", 3, pace="live")
    solvers = [(await connect(match, seat, "?html=en"))[0] for seat in (1, 2)]
    await in_thread(match.act)(0, {"type": "build", "word": "HOUSE"})
    for solver in solvers:
        assert "Get ready" in await html_of(solver)
        assert "Crack the tower" in await html_of(solver)
