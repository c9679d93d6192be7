"""The socket of a match's chat, for its players: {"seq"}, the number of messages."""

from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.urls import re_path

from accounts.players import player_for
from games.chat import messages
from games.chat.messages import chat_group
from games.matches.sockets.heartbeat import Heartbeat, Listener, Viewer


class ChatHeartbeat(Heartbeat):
    async def _beat(self, listeners: list[Listener]) -> None:
        match_ids = [one.viewer.match_id for one in listeners]
        counts = await database_sync_to_async(messages.counts)(match_ids)
        for one in listeners:
            if one in self._listeners:
                await one.beat(counts[one.viewer.match_id])


heartbeat = ChatHeartbeat()


class ChatConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    viewer: Viewer

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            heartbeat.discard(self)

    async def connect(self) -> None:
        viewer = await database_sync_to_async(self._find_viewer)()
        if viewer is None:
            await self.close()
            return
        self.viewer = viewer
        self.groups.append(viewer.group)
        await self.channel_layer.group_add(viewer.group, self.channel_name)
        await self.accept()
        heartbeat.add(self)
        counts = await database_sync_to_async(messages.counts)([viewer.match_id])
        await self.beat(counts[viewer.match_id])

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Messages come by HTTP, so whatever arrives here is ignored."""

    async def changed(self, news: dict[str, Any]) -> None:
        await self.beat(news["seq"])

    async def beat(self, seq: int | None) -> None:
        with suppress(OSError):  # The browser has just gone.
            await self.send_json({"seq": seq})

    def _find_viewer(self) -> Viewer | None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        player = player_for(self.scope.get("user"), self.scope.get("session"))
        if (seat := messages.seat_in_chat(match_id, player)) is None:
            return None
        return Viewer(match_id, seat.pk, seat.number, live=False, group=chat_group(match_id))


routes = [re_path(r"^ws/matches/(?P<match_id>[A-Za-z0-9]{1,10})/chat/?$", ChatConsumer.as_asgi())]
