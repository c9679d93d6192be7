"""Beat's scheduler. It keeps its state in memory, so there is no file to lock or corrupt."""

from datetime import timedelta
from typing import Any

from celery import beat


class Scheduler(beat.Scheduler):
    """Celery's own would wait until a clock that was set back had caught up again."""

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        entries: list[Any] = list(self.schedule.values())
        steps = (entry.last_run_at - entry.default_now() for entry in entries)
        if (step := max(steps, default=timedelta(0))) > timedelta(0):
            for entry in entries:
                entry.last_run_at -= step
            self.populate_heap()
        return super().tick(*args, **kwargs)
