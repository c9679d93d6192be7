"""Times each action when it arrives, and lets those for one table in one by one, in that order.

Threads reach a database lock in any order. Without the queue a later answer could win a race,
and a timeout could overtake an answer that came in time.
"""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

ACTIONS_PATH = re.compile(r"/(?:api/v1/)?(?:matches|parties)/(\w+)/actions/?")
MAX_WAIT_SECONDS: float = 3
"""Then it goes in out of turn. Or without a database each would wait for all before it to fail."""


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    arrivals: list[datetime] = field(default_factory=list)


_queues: dict[str, _Queue] = {}


def arrival_of(request: HttpRequest) -> datetime:
    arrived_at: datetime | None = getattr(request, "scope", {}).get("arrived_at")
    return arrived_at or timezone.now()


def earliest_waiting(match_id: str) -> datetime | None:
    """When the oldest action arrived that this process has yet to answer. For any thread."""
    queue = _queues.get(match_id)
    return next(iter(queue.arrivals[:1]), None) if queue else None


class InArrivalOrder:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Mapping[str, Any], receive: Any, send: Any) -> None:
        found = scope["method"] == "POST" and ACTIONS_PATH.fullmatch(scope["path"])
        if not found:
            await self.application(scope, receive, send)
            return
        # It has arrived with its last byte. Or one could begin a request, and think afterwards.
        received = [await receive()]
        while received[-1].get("more_body"):
            received.append(await receive())
        place = _Place(found[1])

        async def receive_again() -> Any:
            return received.pop(0) if received else await receive()

        async def leave_and_send(message: Any) -> None:
            place.leave()  # A client that reads slowly must not hold up the others.
            await send(message)

        try:
            await place.wait()
            timed = {**scope, "arrived_at": place.arrived_at}
            await self.application(timed, receive_again, leave_and_send)
        finally:
            place.leave()


class _Place:
    """One request's place in the queue of its table."""

    def __init__(self, table: str) -> None:
        self.table, self.arrived_at = table, timezone.now()
        self._queue = _queues.setdefault(table, _Queue())
        self._queue.arrivals.append(self.arrived_at)
        self._has_lock = self._has_left = False

    async def wait(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                self._has_lock = await self._queue.lock.acquire()

    def leave(self) -> None:
        if self._has_left:
            return
        self._has_left = True
        self._queue.arrivals.remove(self.arrived_at)
        if not self._queue.arrivals:
            del _queues[self.table]
        if self._has_lock:
            self._queue.lock.release()
