"""The socket of the lobby: {"seq"}, a version that differs whenever the lobby does.

It needs no channel layer, so the lobby stays live while Redis is away.
"""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer

from games.consumers.heartbeat import BEAT_SECONDS
from games.services import open_matches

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
            lookout.discard(self)

    async def connect(self) -> None:
        await self.accept()
        lookout.add(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Whatever arrives here is ignored."""

    async def show(self, version: int) -> None:
        now = time.monotonic()
        if version != self.said or now - self.said_at >= BEAT_SECONDS:
            self.said, self.said_at = version, now
            with suppress(OSError):  # The browser has just gone.
                await self.send_json({"seq": version})


class Lookout:
    """One query a second for all the sockets of a process, and none if there are none."""

    def __init__(self) -> None:
        self._sockets: set[LobbyConsumer] = set()
        self._task: asyncio.Task[None] | None = None

    def add(self, socket: LobbyConsumer) -> None:
        self._sockets.add(socket)
        if self._task is None:
            self._task = asyncio.create_task(self._run(), context=Context())

    def discard(self, socket: LobbyConsumer) -> None:
        self._sockets.discard(socket)
        if self._task and not self._sockets:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        while True:
            try:
                version = await database_sync_to_async(open_matches.version)()
                await asyncio.gather(*(socket.show(version) for socket in self._sockets))
            except Exception as error:  # noqa: BLE001 - the database may be back by the next look
                logger.warning("Could not look at the lobby: %r", error)
            await asyncio.sleep(LOOK_SECONDS)


lookout = Lookout()
