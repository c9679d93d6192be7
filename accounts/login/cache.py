"""Keeps log-in working, and limited, while Redis is away."""

import logging
import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

RATE_LIMIT_KEYS = "allauth:rl:"
# One log-in asks the cache some twenty times, and a frozen Redis makes each wait.
RETRY_AFTER_SECONDS = 30

_stand_in = LocMemCache(__name__, {"OPTIONS": {"MAX_ENTRIES": 10_000}})
_failed_at: dict[str, float] = {}


class RedisCacheWithStandIn(RedisCache):
    """Without Redis each process counts django-allauth's limits itself. Other keys still fail."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self.server = server

    def add(self, key: str, *args: Any, **kwargs: Any) -> Any:
        return self._ask("add", key, *args, **kwargs)

    def get(self, key: str, *args: Any, **kwargs: Any) -> Any:
        return self._ask("get", key, *args, **kwargs)

    def set(self, key: str, *args: Any, **kwargs: Any) -> Any:
        return self._ask("set", key, *args, **kwargs)

    def delete(self, key: str, *args: Any, **kwargs: Any) -> Any:
        return self._ask("delete", key, *args, **kwargs)

    def _ask(self, method: str, key: str, *args: Any, **kwargs: Any) -> Any:
        in_redis = getattr(super(), method)
        if not key.startswith(RATE_LIMIT_KEYS):
            return in_redis(key, *args, **kwargs)
        failed_at = _failed_at.get(self.server)
        if failed_at is None or time.monotonic() - failed_at > RETRY_AFTER_SECONDS:
            try:
                return in_redis(key, *args, **kwargs)
            except RedisError as error:
                _failed_at[self.server] = time.monotonic()
                logger.warning("Counting log-ins in this process for now: %r", error)
        return getattr(_stand_in, method)(key, *args, **kwargs)
