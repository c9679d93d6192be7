"""The socket of a match: {"match", "seq"} on each change and as a heartbeat."""

from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer

from accounts.players import player_for
from games.consumers.heartbeat import heartbeat
from games.consumers.presence import Presence
from games.services.viewers import Viewer, current_seqs, viewer_of


class MatchConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    viewer: Viewer
    presence: Presence | None = None
    seq = 0

    async def connect(self) -> None:
        viewer = await database_sync_to_async(self._find_viewer)()
        if viewer is None:
            await self.close()
            return
        self.viewer = viewer
        await self._join(viewer.group)
        await self.accept()
        heartbeat.add(self)
        # Read after joining, so that no change falls between the two.
        seqs = await database_sync_to_async(current_seqs)([viewer])
        await self._send_seq(seqs.get(viewer, 0))
        # Only for those who ask: other clients expect a single shape of message.
        if viewer.live and self.scope.get("query_string") == b"presence":
            self.presence = Presence()
            await self._join(self._room)
            await self._call_out(viewer.seat_number, is_new=True)

    async def disconnect(self, code: int) -> None:
        heartbeat.discard(self)
        if self.presence:
            await self._call_out(None)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Moves come by HTTP, so whatever arrives here is ignored."""

    async def changed(self, event: dict[str, Any]) -> None:
        await self._send_seq(event["seq"])

    async def beat(self, seq: int | None) -> None:
        if seq is None:  # The seat was given up. The page connects again, as a spectator.
            await self.close()
            return
        await self._send_seq(seq)
        if self.presence:
            await self._call_out(self.viewer.seat_number)

    async def called_out(self, call: dict[str, Any]) -> None:
        assert self.presence
        self.presence.hear(call)
        await self.send_json({"match": self.viewer.match_id, "present": self.presence.seats})
        if call["is_new"] and self.viewer.seat_number is not None:
            await self.channel_layer.send(call["channel"], self._call(self.viewer.seat_number))

    def _find_viewer(self) -> Viewer | None:
        player = player_for(self.scope.get("user"), self.scope.get("session"))
        return viewer_of(self.scope["url_route"]["kwargs"]["match_id"], player)

    async def _send_seq(self, seq: int) -> None:
        self.seq = max(self.seq, seq)  # Messages can overtake each other.
        await self.send_json({"match": self.viewer.match_id, "seq": self.seq})

    async def _join(self, group: str) -> None:
        self.groups.append(group)  # Channels leaves these when the socket closes.
        await self.channel_layer.group_add(group, self.channel_name)

    @property
    def _room(self) -> str:
        return f"room.{self.viewer.match_id}"

    def _call(self, seat: int | None, *, is_new: bool = False) -> dict[str, Any]:
        return {"type": "called_out", "channel": self.channel_name, "seat": seat, "is_new": is_new}

    async def _call_out(self, seat: int | None, *, is_new: bool = False) -> None:
        await self.channel_layer.group_send(self._room, self._call(seat, is_new=is_new))
