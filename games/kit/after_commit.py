"""Sends tasks and socket messages after the commit, so that Redis can't fail or delay a move."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)

SLOW_SECONDS = 0.5
MAX_WAITING = 200

Send = Callable[[], object]


class Sender:
    """Sends inline. After a timeout it sends from a background thread, until a send succeeds."""

    def __init__(self) -> None:
        self._stalled = False
        self._waiting: deque[tuple[str, Send]] = deque(maxlen=MAX_WAITING)
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def after_commit(self, purpose: str, send: Send) -> None:
        """The message may be lost, so a sweep or a heartbeat must make up for it."""
        transaction.on_commit(lambda: self.take(purpose, send))

    def take(self, purpose: str, send: Send) -> None:
        if not self._stalled:
            self._try(purpose, send)
            return
        with self._lock:
            self._waiting.append((purpose, send))
            if self._thread is None:
                self._thread = threading.Thread(target=self._work_off, daemon=True)
                self._thread.start()

    def _work_off(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                purpose, send = self._waiting.popleft()
            self._try(purpose, send)

    def _try(self, purpose: str, send: Send) -> None:
        started = time.monotonic()
        try:
            send()
        except Exception as error:  # noqa: BLE001 - no failure here may fail a stored move
            logger.warning("Could not %s: %r", purpose, error)
            if time.monotonic() - started >= SLOW_SECONDS:
                self._stalled = True
        else:
            self._stalled = False


sender = Sender()


def dispatch(task_name: str, *arguments: Any) -> None:
    """After the commit. The work must also stand in a row, for a sweep to find if this is lost."""
    sender.after_commit(f"queue {task_name}", lambda: current_app.send_task(task_name, arguments))
