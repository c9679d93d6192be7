"""Those of a `PreparedSite`, except that no puzzle task runs and that workers log what they do."""

from config import settings as real
from tests.prepared_settings import *  # noqa: F403

real.CELERY_TASK_ROUTES["puzzles.tasks.*"] = {"queue": "unserved"}
CELERY_BEAT_SCHEDULE = {
    name: entry for name, entry in real.CELERY_BEAT_SCHEDULE.items() if "puzzles" not in name
}
real.LOGGING["loggers"] |= {
    "celery.app.trace": {"level": "INFO"},
    "celery.beat": {"level": "DEBUG"},
}
