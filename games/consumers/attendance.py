"""A host's waiting room holds this socket open, and that keeps a live match in the lobby."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError

from accounts.players import player_for
from games.services import open_matches, pairing

RENEW_SECONDS: float = 10


class AttendanceConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None
    until: datetime | None = None
    renewing: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.match_id = scope["url_route"]["kwargs"]["match_id"]
        self.turn = asyncio.Lock()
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
        async with self.turn:  # A renewal that is under way must not outlast the goodbye.
            if self.renewing:
                self.renewing.cancel()
        if self.until:
            await database_sync_to_async(open_matches.step_away)(self.match_id, self.until)

    async def _renew(self) -> None:
        with suppress(DatabaseError):  # The page connects again.
            while await self._attend():  # noqa: ASYNC110 - a beat, not a wait
                await asyncio.sleep(RENEW_SECONDS)
        await self.close()

    async def _attend(self) -> bool:
        async with self.turn:
            if self.host is None:
                return False
            self.until = await database_sync_to_async(pairing.attend)(self.match_id, self.host)
            return self.until is not None
