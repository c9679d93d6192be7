from collections import Counter

from celery.utils.imports import symbol_by_name

from config.celery import app


def test_tasks_keep_their_pace_after_the_clock_is_set_back(clock, monkeypatch):
    monkeypatch.setattr(app, "now", lambda: clock.now)
    scheduler, sent = symbol_by_name(app.conf.beat_scheduler)(app), Counter()
    scheduler.producer = None
    scheduler.apply_entry = lambda entry, producer: sent.update([entry.task.split(".")[-1]])

    def run_for_a_minute():
        sent.clear()
        for _ in range(600):
            clock.wait(seconds=0.1)
            while scheduler.tick() == 0:
                pass
        return sent["sweep_deadlines"], sent["sweep_offers"], sent["tidy_up"]

    assert run_for_a_minute() == (120, 6, 0)
    clock.wait(hours=-1)
    assert run_for_a_minute() in [(120, 6, 0), (119, 5, 0)]
