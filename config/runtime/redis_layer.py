"""The channel layer on Redis. Sockets join it even while Redis is away, and it heals itself."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer, RedisSingleShardConnection
from channels_redis.utils import create_pool
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

logger = logging.getLogger(__name__)

PING_SECONDS: float = 2
SILENCE_SECONDS: float = 6
RETRY_SECONDS: float = 0.5
JOIN_SECONDS: float = 0.5
# Subscribing to it again and again is the ping: Redis answers each time.
_PING = "ping"


class HealingChannelLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    def _get_layer(self) -> Any:
        is_new = asyncio.get_running_loop() not in self._layers
        layer = super()._get_layer()
        if is_new:
            layer._shards = [_Link(shard.host, layer) for shard in layer._shards]
        return layer


class _Link(RedisSingleShardConnection):  # type: ignore[misc]
    """Notes which subscriptions are wanted, and one task keeps Redis in step with that.

    The plain connection subscribes in each socket's own call, which fails or hangs with Redis.
    """

    def __init__(self, host: dict[str, Any], layer: Any) -> None:
        super().__init__(host, layer)
        self._wanted: set[str] = set()
        self._changes: dict[str, bool] = {}
        self._changed = asyncio.Event()
        self._in_step = asyncio.Event()
        self._lost = False
        self._listener: asyncio.Task[None] | None = None

    async def publish(self, channel: str, message: bytes) -> None:
        if self._lost:
            raise ConnectionError("Redis is away.")
        await super().publish(channel, message)

    async def subscribe(self, channel: str) -> None:
        self._wanted.add(channel)
        self._note(channel, wanted=True)
        if self._listener is None:
            self._listener = asyncio.create_task(self._keep_listening(), context=Context())
        if not self._lost:
            with suppress(TimeoutError):
                async with asyncio.timeout(JOIN_SECONDS):
                    await self._in_step.wait()

    async def unsubscribe(self, channel: str) -> None:
        self._wanted.discard(channel)
        self._note(channel, wanted=False)

    async def flush(self) -> None:
        if self._listener:
            await _stop(self._listener)
        self._listener, self._lost = None, False
        self._wanted.clear()
        await super().flush()

    def _note(self, channel: str, *, wanted: bool) -> None:
        self._changes[channel] = wanted
        self._in_step.clear()
        self._changed.set()

    async def _keep_listening(self) -> None:
        while not _is_cancelled():
            try:
                await self._listen()
            except Exception as error:  # noqa: BLE001 - whatever it was, connect anew
                if not self._lost:
                    logger.warning("Lost Redis, so sockets lag: %r", error)
                self._lost = True
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        self._changes = dict.fromkeys(self._wanted, True)
        async with Redis.from_pool(create_pool(self.host)) as redis, redis.pubsub() as pubsub:
            async with asyncio.timeout(SILENCE_SECONDS):
                await pubsub.subscribe(_PING)
            both = [asyncio.create_task(half(pubsub)) for half in (self._write, self._read)]
            try:
                failed, _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
                await failed.pop()
            finally:
                await asyncio.gather(*map(_stop, both))

    async def _write(self, pubsub: PubSub) -> None:
        while not _is_cancelled():
            self._changed.clear()
            changes, self._changes = self._changes, {}
            await pubsub.subscribe(_PING, *(name for name, wanted in changes.items() if wanted))
            if unwanted := [name for name, wanted in changes.items() if not wanted]:
                await pubsub.unsubscribe(*unwanted)
            if not self._changes:
                self._in_step.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await self._changed.wait()

    async def _read(self, pubsub: PubSub) -> None:
        while not _is_cancelled():
            message = await pubsub.get_message(timeout=SILENCE_SECONDS)
            if message is None:
                raise TimeoutError("Redis has fallen silent.")
            if self._lost:
                self._lost = False
                logger.warning("Redis is back.")
            if message["type"] == "message":
                self._receive_message(message)


def _is_cancelled() -> bool:
    """On Python 3.11, redis-py's `wait_for` swallows a cancellation that meets its result."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def _stop(task: asyncio.Task[None]) -> None:
    """On Python 3.11, redis-py loses a cancellation that comes just as a write ends."""
    while task.cancel():
        await asyncio.wait([task], timeout=0.1)
    await asyncio.gather(task, return_exceptions=True)
