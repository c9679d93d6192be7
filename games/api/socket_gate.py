"""What every socket passes first: its token, if it has one, and the limits."""

from collections import Counter
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from channels.db import database_sync_to_async

from accounts.guests.session import SESSION_KEY
from accounts.limits import network_of
from games.api import tokens

MAX_FOR_A_PLAYER = 100
MAX_FOR_AN_ADDRESS = 1000
"""For visitors, who may be a whole school."""
MAX_MESSAGES = 100
"""Clients have nothing to say, but some libraries send keep-alive text. It is ignored."""
POLICY_VIOLATION = 1008


class SocketGate:
    def __init__(self, application: Any) -> None:
        self.application = application
        self._open: Counter[object] = Counter()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        kind, _, secret = dict(scope["headers"]).get(b"authorization", b"").partition(b" ")
        if kind.lower() == b"bearer":
            user = await database_sync_to_async(tokens.owner_of)(secret.decode("latin-1"))
            if user is None:
                await refuse(HTTPStatus.UNAUTHORIZED, scope, send)
                return
            scope = scope | {"user": user}
        player_id = scope["user"].pk or scope["session"].get(SESSION_KEY)
        who = player_id or network_of((scope.get("client") or [""])[0])
        if self._open[who] >= (MAX_FOR_A_PLAYER if player_id else MAX_FOR_AN_ADDRESS):
            await refuse(HTTPStatus.TOO_MANY_REQUESTS, scope, send)
            return
        self._open[who] += 1
        try:
            await self.application(scope, _quietly(receive, send), send)
        finally:
            self._open[who] -= 1
            if not self._open[who]:
                del self._open[who]


def _quietly(receive: Any, send: Any) -> Any:
    heard = 0

    async def receive_without_chatter() -> Any:
        nonlocal heard
        while (message := await receive())["type"] == "websocket.receive":
            heard += 1
            if heard == MAX_MESSAGES + 1:
                await send({"type": "websocket.close", "code": POLICY_VIOLATION})
        return message

    return receive_without_chatter


async def refuse(status: HTTPStatus, scope: Mapping[str, Any], send: Any) -> None:
    if "websocket.http.response" in scope.get("extensions", {}):
        await send({"type": "websocket.http.response.start", "status": status, "headers": []})
        await send({"type": "websocket.http.response.body", "body": status.phrase.encode()})
    else:
        await send({"type": "websocket.close"})
