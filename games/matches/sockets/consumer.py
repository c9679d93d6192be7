"""The socket of a match: {"match", "seq"} on each change.

The site's pages ask for more: `presence` for who has a live match open, and `html=LANGUAGE` for
their new fragment along with the `seq`. With `screen`, even a player hears what a spectator does.
"""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.urls import re_path

from accounts.models import User
from accounts.players import player_for
from games.matches.sockets import fragments, pushing
from games.matches.sockets.broadcast import SEND_TIMEOUT_SECONDS
from games.matches.sockets.heartbeat import Viewer, current_seqs, heartbeat, viewer_of
from games.matches.sockets.open_pages import OpenPage

FORGOTTEN_AFTER_SECONDS = 25


class Presence:
    def __init__(self) -> None:
        self._heard: dict[str, tuple[int, float]] = {}

    def hear(self, message: dict[str, Any]) -> None:
        if message["seat"] is None:
            self._heard.pop(message["channel"], None)
        else:
            self._heard[message["channel"]] = (message["seat"], time.monotonic())

    @property
    def seats(self) -> list[int]:
        """A socket whose process died never says goodbye, so silence counts as leaving."""
        since = time.monotonic() - FORGOTTEN_AFTER_SECONDS
        return sorted({seat for seat, heard_at in self._heard.values() if heard_at > since})


class MatchConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    viewer: Viewer
    presence: Presence | None = None
    present: list[int] | None = None
    page: OpenPage | None = None
    audience: pushing.Audience | None = None
    seq = 0
    sent_seq = 0
    _unsent: dict[str, object] | None = None
    _sending: asyncio.Task[None] | None = None

    read_updates = staticmethod(fragments.read_updates)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            heartbeat.discard(self)  # After a crash Channels does not call disconnect().
            if self.audience:
                pushing.unsubscribe(self, self.audience)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first wait for the one thread that all sockets share, to tidy it."""
        if handler := getattr(self, get_handler_name(message), None):
            await handler(message)
        else:
            await super().dispatch(message)

    async def connect(self) -> None:
        viewer = await database_sync_to_async(self._identify)()
        if viewer is None:
            await self.close()
            return
        self.viewer = viewer
        await self._join(viewer.group)
        await self.accept()
        heartbeat.add(self)
        # Read after joining, so that no change falls between the two.
        seqs = await database_sync_to_async(current_seqs)([viewer])
        await self.beat(seqs.get(viewer))
        # Only for those who ask: other clients expect a single shape of message.
        if self.page:
            self.sent_seq, self.audience = self.seq, pushing.subscribe(self, self.read_updates)
        if viewer.live and "presence" in self.query:
            await self._join(self._room)
            self.presence = Presence()
            await self._announce_presence(self.viewer.seat, is_new=True)

    async def disconnect(self, code: int) -> None:
        heartbeat.discard(self)
        if self.presence and self.viewer.seat is not None:
            await self._announce_presence(None)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Moves come by HTTP, so whatever arrives here is ignored."""

    async def changed(self, news: dict[str, Any]) -> None:
        self.seq = max(self.seq, news["seq"])  # Messages can overtake each other.
        if self.audience is None:
            await self._say(seq=self.seq)
        elif self.seq > self.sent_seq:
            self.audience.refresh()

    def push(self, seq: int, html: str | None) -> None:
        """Does not wait, so that a slow connection holds up no other. It skips to the newest."""
        self.sent_seq = seq
        self._unsent = {"seq": seq, "html": html} if html else {"seq": seq}
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_unsent())

    async def _send_unsent(self) -> None:
        while content := self._unsent:
            self._unsent = None
            with suppress(RuntimeError):  # It was closed in the meantime.
                await self._say(**content)

    async def reseated(self, news: dict[str, Any]) -> None:
        if self.presence:
            await self.beat(None)  # The page connects again, under its new number.

    async def beat(self, seq: int | None) -> None:
        if seq is None:  # The seat was given up. The page connects again, as a spectator.
            heartbeat.discard(self)
            await self.close()
            return
        await self.changed({"seq": seq})
        if self.audience and not self._unsent:
            self.push(self.sent_seq, None)
        if self.presence:
            await self._say_who_is_present(self.presence)
            if self.viewer.seat is not None:
                await self._announce_presence(self.viewer.seat)

    async def called_out(self, message: dict[str, Any]) -> None:
        assert self.presence
        self.presence.hear(message)
        await self._say_who_is_present(self.presence)
        if message["is_new"] and self.viewer.seat is not None:
            await _if_possible(
                self.channel_layer.send(
                    message["channel"], self._presence_message(self.viewer.seat)
                )
            )

    @property
    def query(self) -> dict[str, list[str]]:
        return parse_qs(
            self.scope.get("query_string", b"").decode("latin-1"), keep_blank_values=True
        )

    def _identify(self) -> Viewer | None:
        language = self.query.get("html", [""])[0]
        if language in dict(settings.LANGUAGES):
            self.page = OpenPage(self.scope, language)
            return self.find_viewer(self.page.player)
        return self.find_viewer(player_for(self.scope.get("user"), self.scope.get("session")))

    def find_viewer(self, player: User | None) -> Viewer | None:
        match_id = self.scope["url_route"]["kwargs"]["match_id"]
        return viewer_of(match_id, player, as_spectator="screen" in self.query)

    async def _say(self, **content: object) -> None:
        with suppress(OSError):  # The browser has just gone, and disconnect() is on its way.
            await self.send_json({"match": self.viewer.match_id, **content})

    async def _say_who_is_present(self, presence: Presence) -> None:
        if (seats := presence.seats) != self.present:
            self.present = seats
            await self._say(present=seats)

    async def _join(self, group: str) -> None:
        self.groups.append(group)  # Channels leaves these when the socket closes.
        await self.channel_layer.group_add(group, self.channel_name)

    @property
    def _room(self) -> str:
        return f"room.{self.viewer.match_id}"

    def _presence_message(self, seat: int | None, *, is_new: bool = False) -> dict[str, Any]:
        return {"type": "called_out", "channel": self.channel_name, "seat": seat, "is_new": is_new}

    async def _announce_presence(self, seat: int | None, *, is_new: bool = False) -> None:
        message = self._presence_message(seat, is_new=is_new)
        await _if_possible(self.channel_layer.group_send(self._room, message))


async def _if_possible(sending: Awaitable[None]) -> None:
    """The next beat sends it again, and the layer logs a lost Redis once for all sockets."""
    with suppress(Exception):
        # All sockets share one heartbeat, which a frozen layer must not stop.
        async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
            await sending


routes = [re_path(r"^ws/matches/(?P<match_id>[A-Za-z0-9]{1,10})/?$", MatchConsumer.as_asgi())]
