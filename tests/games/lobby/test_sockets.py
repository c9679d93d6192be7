"""The lobby's sockets, with no channel layer to be had, as when Redis is away."""

import asyncio

import pytest
from channels.db import database_sync_to_async as in_thread
from channels.layers import channel_layers

from games.lobby import consumers, listings, waiting_room
from tests.games.lobby.tables import DUEL, LIVE
from tests.games.matches.test_socket import PATIENCE, SOCKETS, Socket
from tests.support.matches import account, client_of

pytestmark = pytest.mark.django_db(transaction=True)


class DeadLayer:
    def __getattr__(self, name):
        raise ConnectionError


@pytest.fixture(autouse=True)
def _quick_and_without_a_layer(monkeypatch):
    monkeypatch.setattr(channel_layers, "backends", {"default": DeadLayer()})
    monkeypatch.setattr(consumers, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(consumers, "RENEW_SECONDS", 0.02)


async def open_socket(path, user=None):
    headers = []
    if user:
        client = await in_thread(client_of)(user)
        headers.append((b"cookie", client.cookies.output([], "").encode()))
    socket = Socket(SOCKETS, path, headers)
    assert (await socket.connect(PATIENCE))[0]
    return socket


async def until_listed(count):
    async with asyncio.timeout(PATIENCE):
        while await in_thread(listings.current().count)() != count:  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_the_lobby_socket_says_a_version_and_nothing_else():
    ada = await in_thread(account)("Ada")
    socket = await open_socket("/ws/lobby")
    empty = await socket.hear()
    match = await in_thread(listings.publish)(ada, DUEL)
    assert empty != await socket.hear() == {"seq": await in_thread(listings.version)()}
    await in_thread(waiting_room.leave)(match.pk, ada)
    assert await socket.hear() == empty
    await socket.disconnect(timeout=PATIENCE)


async def test_the_hosts_socket_keeps_a_live_offer_listed_until_it_closes(clock):
    ada = await in_thread(account)("Ada")
    match = await in_thread(listings.publish)(ada, LIVE)
    socket = await open_socket(f"/ws/lobby/{match.pk}", ada)
    for _ in range(2):
        clock.wait(minutes=1)
        await until_listed(1)
    await socket.disconnect(timeout=PATIENCE)
    await until_listed(0)


async def test_nobody_attends_in_the_hosts_place():
    ada, ben = [await in_thread(account)(name) for name in ("Ada", "Ben")]
    match = await in_thread(listings.publish)(ada, LIVE)
    for user in (ben, None):
        socket = await open_socket(f"/ws/lobby/{match.pk}", user)
        assert (await socket.receive_output(PATIENCE))["type"] == "websocket.close"
        await socket.disconnect(timeout=PATIENCE)
    await until_listed(1)
