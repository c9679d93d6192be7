"""The real settings, but puzzles are made on demand: stocking a month keeps a core busy."""

from config import settings as real

globals().update({name: value for name, value in vars(real).items() if name.isupper()})

# Celery prefers a task's own route to a pattern.
real.CELERY_TASK_ROUTES["puzzles.tasks.stock_puzzles"] = {"queue": "unserved"}
