"""The real settings, except that nobody stocks puzzles and that workers log what they do."""

from config import settings as real

globals().update({name: value for name, value in vars(real).items() if name.isupper()})

# Stocking a new site would keep a core busy for minutes.
real.CELERY_TASK_ROUTES["puzzles.tasks.*"] = {"queue": "unserved"}
CELERY_BEAT_SCHEDULE = {
    name: entry for name, entry in real.CELERY_BEAT_SCHEDULE.items() if "puzzles" not in name
}
real.LOGGING["loggers"] |= {
    "celery.app.trace": {"level": "INFO"},
    "celery.beat": {"level": "DEBUG"},
}
