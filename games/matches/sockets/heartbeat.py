"""One heartbeat for all the sockets of a process, so that idle ones cost few queries."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextvars import Context
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from channels.db import database_sync_to_async

from accounts.models import User
from games.matches import access
from games.matches.sockets.broadcast import group_of
from games.models import Match, Seat

logger = logging.getLogger(__name__)

BEAT_SECONDS: float = 10
BATCH = 500

SocketT = TypeVar("SocketT")


@dataclass(frozen=True)
class Viewer:
    match_id: str
    seat_id: int | None
    seat: int | None
    live: bool
    group: str
    onlooker: User | None = None
    """Of a private match, who may lose the right to watch it."""


def viewer_of(match_id: str, user: User | None, *, as_spectator: bool = False) -> Viewer | None:
    match = access.matches_for(user).only("live", "private").filter(pk=match_id).first()
    if match is None:
        return None
    seat = match.seats.filter(user=user).first() if user and not as_spectator else None
    return Viewer(
        match_id=match.pk,
        seat_id=seat.pk if seat else None,
        seat=seat.number if seat else None,
        live=match.live,
        group=group_of(seat or match),
        onlooker=user if match.private and not seat else None,
    )


def current_seqs(viewers: Sequence[Viewer]) -> dict[Viewer, int]:
    """How often each viewer's sight has changed. One whose seat or access is gone is left out."""
    viewers = [one for one in viewers if _may_still_watch(one)]
    seats = Seat.objects.filter(pk__in=[one.seat_id for one in viewers if one.seat_id])
    matches = Match.objects.filter(pk__in=[one.match_id for one in viewers if not one.seat_id])
    seqs: dict[int | str, int] = dict(seats.order_by().values_list("pk", "seq"))
    seqs.update(matches.values_list("pk", "seq"))
    return {one: seqs[key] for one in viewers if (key := one.seat_id or one.match_id) in seqs}


def _may_still_watch(viewer: Viewer) -> bool:
    return (
        not viewer.onlooker
        or access.matches_for(viewer.onlooker).filter(pk=viewer.match_id).exists()
    )


class Listener(Protocol):
    viewer: Viewer

    async def beat(self, seq: int | None) -> None: ...


class Poller(ABC, Generic[SocketT]):
    """One background task for all the sockets of a process. It runs only while there are any."""

    def __init__(self) -> None:
        self._listeners: set[SocketT] = set()
        self._task: asyncio.Task[None] | None = None

    def add(self, listener: SocketT) -> None:
        self._listeners.add(listener)
        if self._task is None:
            # With a fresh context, or the task would keep the first socket's in memory.
            self._task = asyncio.create_task(self._run(), context=Context())

    def discard(self, listener: SocketT) -> None:
        self._listeners.discard(listener)
        if self._task and not self._listeners:
            self._task.cancel()
            self._task = None

    @abstractmethod
    async def _run(self) -> None: ...


class Heartbeat(Poller[Listener]):
    """Reads each viewer's `seq` from the database, which makes up for any message lost."""

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            listeners = list(self._listeners)
            for start in range(0, len(listeners), BATCH):
                try:
                    await self._beat(listeners[start : start + BATCH])
                except Exception as error:  # noqa: BLE001 - the database may be back by the next
                    logger.warning("Missed a heartbeat: %r", error)

    async def _beat(self, listeners: list[Listener]) -> None:
        seqs = await database_sync_to_async(current_seqs)([one.viewer for one in listeners])
        beats = (one.beat(seqs.get(one.viewer)) for one in listeners if one in self._listeners)
        await asyncio.gather(*beats, return_exceptions=True)


heartbeat = Heartbeat()
