"""The Celery app: `celery -A config worker` and `celery -A config beat`."""

import logging

from celery import Celery
from celery.signals import (
    after_task_publish,
    beat_init,
    before_task_publish,
    celeryd_init,
    setup_logging,
    task_prerun,
)

from config.monitoring import queue_watch
from games.kit.child_process import Interrupted

# Work that is dropped because the server stops is no error.
app = Celery("riddlestack", task_annotations={"*": {"throws": (Interrupted,)}})
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# The current app is kept per thread, and tasks are sent from many threads.
app.set_default()

before_task_publish.connect(queue_watch.stamp)
task_prerun.connect(queue_watch.note_start)
task_prerun.connect(queue_watch.show_life)
after_task_publish.connect(queue_watch.show_life)


@celeryd_init.connect
@setup_logging.connect
def keep_the_sites_log(**_: object) -> None:
    """Celery then sets up no log of its own, and even its first warning goes to ours."""
    logging.captureWarnings(capture=True)


@beat_init.connect
def stock_puzzles_at_start(**_: object) -> None:
    """Beat first runs an hourly task after an hour, which a laptop may never reach."""
    app.send_task("puzzles.tasks.stock_puzzles")
