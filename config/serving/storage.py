"""Makes sure that the data folder and Redis are ready for use."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock, Timeout

from config.health import redis_fault


@contextmanager
def sole_use_of_data_folder() -> Iterator[None]:
    """Two embedded servers would not hear of each other's moves."""
    lock = FileLock(settings.DATA_DIR / "serve.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Riddlestack is already running on the data folder {settings.DATA_DIR}. "
            "Stop it first, or set RIDDLESTACK_DATA to another folder."
        ) from None
    try:
        yield
    finally:
        lock.release()


def check_redis() -> None:
    if fault := redis_fault():
        raise CommandError(f"Cannot reach Redis at REDIS_URL: {fault}")
