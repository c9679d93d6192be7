"""Long work that no player waits for: reading word lists, and making puzzles.

In a worker it runs on threads and in a child process of its own, and its task returns at once.
So it never holds a thread or the child that a bot's turn needs, however the worker was started.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from django.db import Error, connections

from games.kit.child_process import Child, Interrupted, use_in_this_thread
from games.kit.failures import guarded
from games.models.failure import Work

logger = logging.getLogger(__name__)

NICENESS = 15
STOP_SECONDS = 10

Function = Callable[[], object]


class Lane:
    """Runs long jobs, each in its own thread. They share one child process, one at a time."""

    def __init__(self) -> None:
        self._child = Child(niceness=NICENESS)
        self._lock = threading.Lock()
        self._threads: dict[Function, threading.Thread] = {}
        self._wanted: set[Function] = set()
        self._stopped = False

    def start(self, function: Function) -> None:
        """If it is running already, it runs once more afterwards."""
        with self._lock:
            self._wanted.add(function)
            if function not in self._threads:
                thread = threading.Thread(target=self._serve, args=[function], daemon=True)
                thread.start()
                self._threads[function] = thread

    def stop(self) -> None:
        """Interrupts the work, and waits for it to hand its rows back."""
        with self._lock:
            self._stopped = True
            threads = list(self._threads.values())
        self._child.stop()
        for thread in threads:
            thread.join(STOP_SECONDS)

    def _serve(self, function: Function) -> None:
        use_in_this_thread(self._child)
        name = f"{function.__module__}.{function.__name__}"
        while self._is_wanted(function):
            try:
                with suppress(Interrupted), guarded(Work.TASKS, "run", name):
                    function()
            except Error:
                logger.exception("Could not run %s", name)
            finally:
                connections.close_all()

    def _is_wanted(self, function: Function) -> bool:
        with self._lock:
            if self._stopped or function not in self._wanted:
                del self._threads[function]
                return False
            self._wanted.remove(function)
            return True


_lane: Lane | None = None


def run(function: Function) -> None:
    """Start it in the lane. Outside a worker there is none, and it runs here and now."""
    if _lane:
        _lane.start(function)
    else:
        with suppress(Interrupted):
            function()


def open_lane(**_: object) -> None:
    global _lane  # noqa: PLW0603
    _lane = _lane or Lane()


def stop_lane(**_: object) -> None:
    if _lane:
        _lane.stop()
