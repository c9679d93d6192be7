"""Sends each open page its new fragment over its socket.

A change is read from the database once for all the pages of a match that this process serves.
Changes that come meanwhile are rendered as one, and a page whose `seq` stands still hears nothing.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, TypeVar

from asgiref.sync import sync_to_async
from django.db import connection
from django.utils import timezone

from games.matches.clocks import deadlines
from games.matches.sockets.heartbeat import Viewer
from games.matches.sockets.open_pages import OpenPage

logger = logging.getLogger(__name__)

AFTER_DEADLINE_SECONDS = 0.005
T = TypeVar("T")

# One thread: under the GIL a second would only make both tables wait longer.
_renderer = ThreadPoolExecutor(1, "renderer")


class Subscriber(Protocol):
    viewer: Viewer
    page: OpenPage | None
    seq: int
    """The highest that it has heard of."""
    sent_seq: int

    def push(self, seq: int, html: str | None) -> None: ...


@dataclass(frozen=True)
class Update:
    subscriber: Subscriber
    seq: int
    render: Callable[[], str]
    is_urgent: bool = False
    """The viewer has to act on it."""


@dataclass(frozen=True)
class Updates:
    due: Sequence[Update] = ()
    wake_at: datetime | None = None
    rest_seconds: float = 0
    """Before the next push, so that a burst of changes is rendered as a few."""


Wave = list[tuple[Update, str]]
Reader = Callable[[str, Sequence[Subscriber]], Updates]
"""Reads a match for the subscribers that are behind. One that gets no update is told to fetch."""


class Audience:
    """The subscribers of one match."""

    def __init__(self, match_id: str, read: Reader) -> None:
        self.match_id, self.read = match_id, read
        self.subscribers: set[Subscriber] = set()
        self._pushing: asyncio.Task[None] | None = None
        self._alarm: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        if self._pushing is None:
            self._pushing = asyncio.create_task(self._push_until_current(), context=Context())

    def close(self) -> None:
        for task in (self._pushing, self._alarm):
            if task:
                task.cancel()

    async def _push_until_current(self) -> None:
        try:
            while behind := {one: one.seq for one in self.subscribers if one.seq > one.sent_seq}:
                try:
                    await self._push()
                except Exception as error:  # noqa: BLE001 - the pages then fetch, and see the cause
                    logger.warning("Could not push match %s: %s", self.match_id, type(error))
                for one, seq in behind.items():
                    if one.sent_seq < seq:
                        one.push(seq, None)
        finally:
            self._pushing = None

    async def _push(self) -> None:
        """In waves, so that rivals get theirs in one instant, however slow the rendering."""
        updates, urgent = await _in_renderer(self._read_and_render, list(self.subscribers))
        self._set_alarm(updates.wake_at)
        _send(urgent)
        if others := [one for one in updates.due if not one.is_urgent]:
            _send(await _in_renderer(_render, others))
        await asyncio.sleep(updates.rest_seconds)

    def _read_and_render(self, subscribers: Sequence[Subscriber]) -> tuple[Updates, Wave]:
        updates = self.read(self.match_id, subscribers)
        return updates, _render([one for one in updates.due if one.is_urgent])

    def _set_alarm(self, wake_at: datetime | None) -> None:
        """Ends a countdown on the dot, which the sweep would do up to half a second later."""
        if self._alarm:
            self._alarm.cancel()
        if wake_at and (seconds := (wake_at - timezone.now()).total_seconds()) > 0:
            self._alarm = asyncio.create_task(self._settle_in(seconds))

    async def _settle_in(self, seconds: float) -> None:
        await asyncio.sleep(seconds + AFTER_DEADLINE_SECONDS)
        try:
            await sync_to_async(_settle, thread_sensitive=False)(self.match_id)
        except Exception as error:  # noqa: BLE001 - the sweep tries again, and reports it
            logger.warning("Could not settle match %s: %s", self.match_id, type(error))


_audiences: dict[str, Audience] = {}


def subscribe(subscriber: Subscriber, read: Reader) -> Audience:
    match_id = subscriber.viewer.match_id
    audience = _audiences.setdefault(match_id, Audience(match_id, read))
    audience.subscribers.add(subscriber)
    return audience


def unsubscribe(subscriber: Subscriber, audience: Audience) -> None:
    audience.subscribers.remove(subscriber)
    if not audience.subscribers:
        _audiences.pop(audience.match_id).close()


def _settle(match_id: str) -> None:
    """Not in the renderer, which must never wait for a lock."""
    try:
        deadlines.settle(match_id)
    finally:
        connection.close()


def _render(updates: Sequence[Update]) -> Wave:
    """Updates that share their `render` share its result."""
    rendered = {render: render() for render in {one.render for one in updates}}
    return [(one, rendered[one.render]) for one in updates]


def _send(wave: Wave) -> None:
    for update, html in wave:
        update.subscriber.push(update.seq, html)


async def _in_renderer(function: Callable[..., T], *arguments: object) -> T:
    def call() -> T:
        try:
            return function(*arguments)
        finally:
            # Opening SQLite costs as much as the reading. PostgreSQL's goes back to the pool.
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_renderer, call)
