"""Celery's workers and beat, as threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from celery import Celery
from celery.beat import EmbeddedService

# A worker for each queue, so that deadlines never wait behind heavy work.
THREADS = {"default": 2, "heavy": 4}


@contextmanager
def workers_and_beat(app: Celery) -> Iterator[None]:
    """On leaving, running tasks finish and waiting ones are dropped."""
    with ExitStack() as running:
        for queue, threads in THREADS.items():
            running.callback(_start_worker(app, queue, threads).stop)
        beat: Any = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
        beat.start()
        running.callback(beat.stop)
        yield


def _start_worker(app: Celery, queue: str, threads: int) -> Any:
    ready = threading.Event()
    worker = app.WorkController(
        hostname=f"{queue}@embedded",
        queues=[queue],
        concurrency=threads,
        # At a prefetch limit, the in-memory broker would pause for two seconds.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
        ready_callback=lambda _consumer: ready.set(),
    )
    threading.Thread(target=worker.start, name=f"{queue} worker", daemon=True).start()
    # The choice of queues is kept on the app, so the next worker must wait until this one read it.
    if not ready.wait(timeout=60):
        raise RuntimeError(f"The {queue} worker did not start.")
    return worker
