"""The real settings, with the baselines' routes and without the stocking of puzzles."""

from pathlib import Path

from config import settings as real

globals().update({name: value for name, value in vars(real).items() if name.isupper()})

ROOT_URLCONF = "benchmarks.load.baselines"
real.TEMPLATES[0]["DIRS"].append(Path(__file__).parent / "templates")

# Stocking a new site would keep a core busy for minutes.
real.CELERY_TASK_ROUTES["puzzles.tasks.*"] = {"queue": "unserved"}
CELERY_BEAT_SCHEDULE = {
    name: entry for name, entry in real.CELERY_BEAT_SCHEDULE.items() if "puzzles" not in name
}
