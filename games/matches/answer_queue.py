"""Times each action when it arrives, and lets those for one table in one by one, in that order.

Threads reach a database lock in any order. Without the queue a later answer could win a race,
and a timeout could overtake an answer that came in time.
"""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

ACTIONS_PATH = re.compile(r"/(?:api/v1/)?(?:matches|parties)/(\w+)/actions/?")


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

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        found = scope["method"] == "POST" and ACTIONS_PATH.fullmatch(scope["path"])
        if not found:
            await self.application(scope, receive, send)
            return
        # It has arrived with its last byte. Or one could begin a request, and think afterwards.
        received = [await receive()]
        while received[-1].get("more_body"):
            received.append(await receive())
        arrived_at = timezone.now()
        leave = await _wait_in_line(found[1], arrived_at)

        async def receive_again() -> Any:
            return received.pop(0) if received else await receive()

        async def leave_and_send(message: Any) -> None:
            leave()  # A client that reads slowly must not hold up the others.
            await send(message)

        try:
            await self.application(
                scope | {"arrived_at": arrived_at}, receive_again, leave_and_send
            )
        finally:
            leave()


async def _wait_in_line(table: str, arrived_at: datetime) -> Callable[[], None]:
    """Returns the function that lets the next one in. Calling it again does nothing."""
    queue = _queues.setdefault(table, _Queue())
    queue.arrivals.append(arrived_at)
    is_inside = True

    def forget() -> None:
        queue.arrivals.remove(arrived_at)
        if not queue.arrivals:
            del _queues[table]

    def leave() -> None:
        nonlocal is_inside
        if is_inside:
            is_inside = False
            forget()
            queue.lock.release()

    try:
        await queue.lock.acquire()
    except asyncio.CancelledError:
        forget()
        raise
    return leave
