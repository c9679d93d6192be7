"""How long tasks wait for a worker. Beat sends some to every queue, so none is needed for this."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core.cache import cache

SECONDS_BETWEEN_NOTES = 2

_noted_at: dict[str, float] = {}


@dataclass(frozen=True)
class Start:
    at: float
    waited: float


def stamp(headers: dict[str, Any], **_: object) -> None:
    headers["sent_at"] = time.time()


def note_start(task: Any, **_: object) -> None:
    now, sent_at = time.time(), task.request.get("sent_at")
    queue = (task.request.delivery_info or {}).get("routing_key")
    if sent_at and queue and abs(now - _noted_at.get(queue, 0)) >= SECONDS_BETWEEN_NOTES:
        _noted_at[queue] = now
        with suppress(Exception):  # The task needs no Redis.
            cache.set(f"queue-start:{queue}", (now, max(0, now - sent_at)), timeout=None)


def latest_start(queue: str) -> Start | None:
    """None also while Redis is away."""
    with suppress(Exception):
        if noted := cache.get(f"queue-start:{queue}"):
            return Start(*noted)
    return None


def show_life(**_: object) -> None:
    """A container's health check looks at the age of this file."""
    if name := os.environ.get("RIDDLESTACK_ALIVE_FILE"):
        Path(name).touch()
