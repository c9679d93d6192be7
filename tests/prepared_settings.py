"""The real settings of a `PreparedSite`, but for things that cost a test time or need luck."""

from config import settings as real
from games.kit import child_process

globals().update({name: value for name, value in vars(real).items() if name.isupper()})

INSTALLED_APPS = [*real.INSTALLED_APPS, "tests.same_deals.SameDeals"]

# Stocking a month of puzzles would keep a core busy. Celery prefers a task's route to a pattern.
real.CELERY_TASK_ROUTES["puzzles.tasks.stock_puzzles"] = {"queue": "unserved"}
real.CELERY_TASK_ROUTES["config.tasks.back_up"] = {"queue": "unserved"}

# At its low priority the child process would starve while other tests use every core.
_start_process = child_process._start_process
child_process._start_process = lambda _niceness: _start_process(0)
