"""A worker in which reading a list and making puzzles never end. It prints what a bot does."""

import threading
from contextlib import nullcontext
from pathlib import Path

from celery.signals import beat_init

from accounts.models import User
from config.celery import app, stock_puzzles_at_start
from config.runtime import embedded_workers
from games.dictionaries import word_lists
from games.kit.child_process import heavy_work_in_child, run_heavy
from games.lobby import waiting_room
from games.management.database import migrate
from games.models import Move
from puzzles.supply import jobs, stock
from tests.games.kit.heavy_jobs import wait_forever
from tests.site import wait_until

BATCH_TASKS = (
    "games.tasks.word_lists.work_off",
    "puzzles.tasks.run_jobs",
    "puzzles.tasks.stock_puzzles",
)


def main(*, as_serve):
    migrate()
    started = threading.Semaphore(0)

    def endless():
        def work():
            started.release()
            run_heavy(wait_forever, Path("busy"))

        return work

    word_lists.work_off, jobs.work_off, stock.restock = endless(), endless(), endless()
    beat_init.disconnect(stock_puzzles_at_start)
    embedded_workers.THREADS["heavy"] = 1
    with (
        heavy_work_in_child() if as_serve else nullcontext(),
        embedded_workers.workers_and_beat(app),
    ):
        for name in BATCH_TASKS * 3:
            app.send_task(name)
        assert all(started.acquire(timeout=60) for _ in BATCH_TASKS)
        wait_until(Path("busy").exists)
        waiting_room.create(
            User.objects.create_user("Ada"), waiting_room.Setup("duel", "en", 2, bots="casual")
        )
        move = wait_until(Move.objects.filter(seat=1).first)
        print(move.action["type"], "overlapping:", started.acquire(blocking=False))  # noqa: T201
