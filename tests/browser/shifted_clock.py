"""`manage.py` with a clock that a test can put forward, by writing seconds to the file `shift`."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from config.cli import main


def shifted_now():
    return datetime.now(UTC) + timedelta(seconds=float(Path("shift").read_text()))


if __name__ == "__main__":
    timezone.now = shifted_now
    main()
