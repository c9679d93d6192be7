"""A program that blocks the heavy queue, and prints what the embedded workers still get done."""

import threading

from celery.signals import beat_init

from config.celery import app, stock_puzzles_at_start
from config.runtime.embedded_workers import THREADS, workers_and_beat

started, ticks, released = threading.Semaphore(0), threading.Semaphore(0), threading.Event()


def toil():
    started.release()
    released.wait()


def tick():
    ticks.release()


def main():
    heavy = app.task(toil, queue="heavy")
    beat_init.disconnect(stock_puzzles_at_start)
    app.conf.beat_schedule.clear()
    app.conf.beat_schedule["tick"] = {"task": app.task(tick).name, "schedule": 0.05}

    with workers_and_beat(app):
        for _ in range(10):
            heavy.delay()
        busy = sum(started.acquire(timeout=30) for _ in range(THREADS["heavy"]))
        while ticks.acquire(blocking=False):
            pass
        ticking = all(ticks.acquire(timeout=30) for _ in range(20))
        print(f"{busy + started.acquire(blocking=False)} busy, {ticking=}")  # noqa: T201
        released.set()
