"""The Celery app: `celery -A config worker` and `celery -A config beat`."""

from celery import Celery
from celery.signals import beat_init

from games.background import Interrupted

# Work that is dropped because the server stops is no error.
app = Celery("riddlestack", task_annotations={"*": {"throws": (Interrupted,)}})
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# The current app is kept per thread, and tasks are sent from many threads.
app.set_default()


@beat_init.connect
def stock_puzzles_at_start(**_: object) -> None:
    """Beat first runs an hourly task after an hour, which a laptop may never reach."""
    app.send_task("puzzles.tasks.stock_puzzles")
