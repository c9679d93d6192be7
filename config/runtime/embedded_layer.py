"""The channel layer of a site that is one process."""

import asyncio
import sys
import time
from collections.abc import Coroutine
from typing import Any

from channels.layers import InMemoryChannelLayer

Message = dict[str, Any]

CLEAN_EVERY_SECONDS = 1


class ThreadSafeChannelLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Hands each send to the loop that the sockets listen on.

    The plain layer's queues do not wake that loop from another thread, so news from a Celery
    task would wait until something else stirred it.
    """

    _listening_loop: asyncio.AbstractEventLoop | None = None
    _cleaned_at = 0.0

    def __init__(self, **options: Any) -> None:
        # By default a socket would go deaf after a day. Each leaves its groups when it closes.
        super().__init__(group_expiry=sys.maxsize, **options)

    async def receive(self, channel: str) -> Any:
        self._listening_loop = asyncio.get_running_loop()
        return await super().receive(channel)

    async def group_add(self, group: str, channel: str) -> None:
        self._listening_loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def send(self, channel: str, message: Message) -> None:
        await self._on_listening_loop(super().send(channel, message))

    async def group_send(self, group: str, message: Message) -> None:
        await self._on_listening_loop(super().group_send(group, message))

    def _clean_expired(self) -> None:
        """The plain layer walks all channels and groups for every message."""
        if time.monotonic() - self._cleaned_at > CLEAN_EVERY_SECONDS:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()

    async def _on_listening_loop(self, sending: Coroutine[Any, Any, None]) -> None:
        loop = self._listening_loop
        if loop is None or loop is asyncio.get_running_loop() or not loop.is_running():
            await sending
        else:
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(sending, loop))
