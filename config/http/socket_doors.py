"""Holds every socket to the site settings, also one that was open before they changed."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

from channels.db import database_sync_to_async

from accounts.guests.session import SESSION_KEY
from accounts.site import in_force
from accounts.site.models import SiteSettings
from config.http.origins import Application, Scope
from games.api.socket_gate import POLICY_VIOLATION, refuse
from games.matches.sockets.heartbeat import Poller

LOOK_SECONDS: float = 1


class Entry(Enum):
    REFUSED = auto()
    AS_VISITOR = auto()
    AS_PLAYER = auto()


def entry_for(scope: Scope, site: SiteSettings) -> Entry:
    parts = scope["path"].strip("/").split("/")
    if (parts[1:2] == ["lobby"] and not site.lobby) or (parts[-1] == "chat" and not site.chat):
        return Entry.REFUSED
    if scope["user"].is_authenticated:
        return Entry.AS_PLAYER
    if site.members_only:
        return Entry.REFUSED
    return Entry.AS_PLAYER if site.guests and SESSION_KEY in scope["session"] else Entry.AS_VISITOR


@dataclass(eq=False)
class OpenSocket:
    scope: Scope
    entry: Entry
    send_on: Any
    is_shut: bool = False

    async def send(self, message: dict[str, Any]) -> None:
        if not self.is_shut:
            self.is_shut = message["type"] == "websocket.close"
            await self.send_on(message)


class Doorkeeper(Poller[OpenSocket]):
    async def _run(self) -> None:
        checked = None
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            site = await _site_settings()
            switches = (site.members_only, site.guests, site.lobby, site.chat)
            if switches != checked:
                checked = switches
                for socket in list(self._listeners):
                    if entry_for(socket.scope, site) != socket.entry:
                        with suppress(OSError, RuntimeError):  # The browser has just gone.
                            await socket.send({"type": "websocket.close", "code": POLICY_VIOLATION})


class SocketDoors:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.doorkeeper = Doorkeeper()

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        socket = OpenSocket(scope, entry_for(scope, await _site_settings()), send)
        if socket.entry == Entry.REFUSED:
            await refuse(HTTPStatus.FORBIDDEN, scope, send)
            return
        self.doorkeeper.add(socket)
        try:
            await self.application(scope, receive, socket.send)
        finally:
            self.doorkeeper.discard(socket)


async def _site_settings() -> SiteSettings:
    if in_force.is_stale():
        await database_sync_to_async(in_force.site_settings)()
    return in_force.last_known()
