"""Through the whole ASGI application, so that the origin check and the gate count too."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest
from channels.db import database_sync_to_async as in_thread
from channels.layers import channel_layers
from channels.testing import WebsocketCommunicator

from config.asgi import application
from games.models.offer import Listing
from games.routing import websocket_urlpatterns
from tests.guards.roles import ACCOUNTS, ALL, OWNER
from tests.guards.table import ATTENDANCE, SOCKETS
from tests.guards.test_bad_input import BAD_VALUES
from tests.support.matches import stored_rows

pytestmark = pytest.mark.django_db(transaction=True)

PATIENCE = 10
PATHS = [*SOCKETS, ATTENDANCE[0]]


@pytest.fixture(autouse=True)
def _own_layer(monkeypatch):
    monkeypatch.setattr(channel_layers, "backends", {})  # A layer belongs to one event loop.


@asynccontextmanager
async def opened(path, headers):
    """None if the handshake is refused."""
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    socket = WebsocketCommunicator(application, path, [(b"host", b"localhost"), *pairs])
    is_open, _ = await socket.connect(PATIENCE)
    yield socket if is_open else None
    if not socket.future.done():
        await socket.disconnect(timeout=PATIENCE)


def ways_in(scene):
    yield from ((role, scene.headers(role)) for role in ALL)
    yield from ((role, scene.bearer(role)) for role in ACCOUNTS)


def test_every_socket_is_in_the_table():
    paths = [re.sub(r"{\w+}", "abcd", path).removeprefix("/") for path in PATHS]
    for route in websocket_urlpatterns:
        assert any(route.pattern.match(path) for path in paths), route


async def test_a_socket_tells_only_those_in_the_table_and_only_a_count(scene, monkeypatch):
    monkeypatch.setattr("games.lobby.consumers.LOOK_SECONDS", 0.01)
    before = await in_thread(stored_rows)()
    for path, who in SOCKETS.items():
        for role, headers in ways_in(scene):
            async with opened(path.format_map(scene.names), headers) as socket:
                assert bool(socket) == (role in who), (path, role)
                if socket:
                    heard = await socket.receive_json_from(PATIENCE)
                    assert isinstance(heard.pop("seq"), int)
                    assert heard in ({}, {"match": path.format_map(scene.names).rpartition("/")[2]})
    assert await in_thread(stored_rows)() == before


async def test_only_its_host_keeps_a_live_match_in_the_lobby(scene):
    path, who = ATTENDANCE
    listing = Listing.objects.filter(match=scene.names["live"])
    long_ago = (await listing.aget()).attended_until.replace(year=2000)
    for role, headers in ways_in(scene):
        await listing.aupdate(attended_until=long_ago)
        unattended = listing.filter(attended_until=long_ago)
        async with opened(path.format_map(scene.names), headers) as socket:
            if role in who:
                async with asyncio.timeout(PATIENCE):
                    while await unattended.aexists():
                        assert await socket.receive_nothing(0.01)
            else:
                assert (await socket.receive_output(PATIENCE))["type"] == "websocket.close"
                assert await unattended.aexists(), role


async def test_another_origin_a_wrong_token_and_a_bad_address_are_refused(scene):
    cookie = scene.headers(OWNER)
    for path in PATHS:
        good = path.format_map(scene.names)
        knocks = [
            (good, cookie | {"origin": "http://localhost:1"}),
            *((good, cookie | {"authorization": f"Bearer {bad}"}) for bad in BAD_VALUES.values()),
            *((f"{good}/{bad}", cookie) for bad in BAD_VALUES.values()),
        ]
        for address, headers in knocks:
            async with opened(address, headers) as socket:
                assert socket is None, (address, headers)
        async with opened(good, cookie | {"origin": "http://localhost"}) as socket:
            assert socket
