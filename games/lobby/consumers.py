"""The sockets of the lobby's list, and of a waiting room that keeps its live match listed."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer, AsyncWebsocketConsumer
from django.db import DatabaseError
from django.urls import re_path

from accounts.players import player_for
from games.lobby import listings, pairing
from games.matches.sockets.heartbeat import BEAT_SECONDS, Poller

logger = logging.getLogger(__name__)

LOOK_SECONDS: float = 1


class LobbyConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None
    said: int | None = None
    said_at = 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            poller.discard(self)

    async def connect(self) -> None:
        await self.accept()
        poller.add(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Whatever arrives here is ignored."""

    async def show(self, version: int) -> None:
        now = time.monotonic()
        if version != self.said or now - self.said_at >= BEAT_SECONDS:
            self.said, self.said_at = version, now
            with suppress(OSError):  # The browser has just gone.
                await self.send_json({"seq": version})


class LobbyPoller(Poller[LobbyConsumer]):
    """Tells every open lobby page the lobby's version, at the cost of one query a second."""

    async def _run(self) -> None:
        while True:
            try:
                version = await database_sync_to_async(listings.version)()
                await asyncio.gather(*(socket.show(version) for socket in self._listeners))
            except Exception as error:  # noqa: BLE001 - the database may be back by the next look
                logger.warning("Could not look at the lobby: %r", error)
            await asyncio.sleep(LOOK_SECONDS)


poller = LobbyPoller()


RENEW_SECONDS: float = 10


class AttendanceConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None
    until: datetime | None = None
    renewing: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.match_id = scope["url_route"]["kwargs"]["match_id"]
        self.lock = asyncio.Lock()
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.renewing:
                self.renewing.cancel()

    async def connect(self) -> None:
        find_player = database_sync_to_async(player_for)
        self.host = await find_player(self.scope.get("user"), self.scope.get("session"))
        await self.accept()
        self.renewing = asyncio.create_task(self._renew())

    async def disconnect(self, code: int) -> None:
        async with self.lock:  # Or a renewal under way could undo the step_away() below.
            if self.renewing:
                self.renewing.cancel()
        if self.until:
            await database_sync_to_async(listings.step_away)(self.match_id, self.until)

    async def _renew(self) -> None:
        with suppress(DatabaseError):  # The page connects again.
            while await self._attend():  # noqa: ASYNC110 - a beat, not a wait
                await asyncio.sleep(RENEW_SECONDS)
        await self.close()

    async def _attend(self) -> bool:
        async with self.lock:
            if self.host is None:
                return False
            self.until = await database_sync_to_async(pairing.attend)(self.match_id, self.host)
            return self.until is not None


routes = [
    re_path(r"^ws/lobby/?$", LobbyConsumer.as_asgi()),
    re_path(r"^ws/lobby/(?P<match_id>[A-Za-z0-9]{1,10})/?$", AttendanceConsumer.as_asgi()),
]
