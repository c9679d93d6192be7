from tests.site import Site


def test_beat_and_quick_tasks_go_on_while_every_heavy_thread_is_busy(tmp_path):
    finished = Site(tmp_path).run(
        "shell",
        "--no-imports",
        "-c",
        """if True:
        import threading
        from celery.signals import beat_init
        from config.celery import app, stock_puzzles_at_start
        from config.embedded.workers import THREADS, workers_and_beat

        started, ticks, release = threading.Semaphore(0), threading.Semaphore(0), threading.Event()
        toil = app.task(name="toil")(lambda: (started.release(), release.wait()))
        app.task(name="tick")(lambda: ticks.release())
        beat_init.disconnect(stock_puzzles_at_start)
        app.conf.beat_schedule.clear()
        app.conf.beat_schedule["tick"] = {"task": "tick", "schedule": 0.05}

        with workers_and_beat(app):
            for _ in range(10):
                toil.apply_async(queue="heavy")
            busy = sum(started.acquire(timeout=30) for _ in range(THREADS["heavy"]))
            while ticks.acquire(blocking=False):
                pass
            print(busy, all(ticks.acquire(timeout=30) for _ in range(20)), started.acquire(False))
            release.set()
        """,
    )
    assert (finished.stdout, finished.stderr) == ("2 True False\n", "")
