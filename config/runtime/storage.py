"""Makes sure that the data folder and Redis are ready for use."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connections
from filelock import FileLock, Timeout

from config.monitoring.readings import redis_fault
from config.runtime.sqlite.base import connections_reused
from games.kit.disk import FULL_DISK, is_full_disk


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


@contextmanager
def sqlite_kept_open() -> Iterator[None]:
    """SQLite's side files go with its last connection, and a full disk has no room for new ones."""
    with closing(connections.create_connection("default")) as idle, connections_reused():
        if idle.vendor == "sqlite":
            idle.introspection.table_names()  # A first read opens them.
        yield


@contextmanager
def explaining_faults() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError, CommandError) as error:
        if is_full_disk(error):
            raise CommandError(f"{FULL_DISK} ({error})") from None
        if isinstance(error, OSError):
            raise CommandError(
                f"Cannot write to {error.filename or settings.DATA_DIR}: {error.strerror}. "
                f"Make it writable, or delete {settings.CACHE_DIR} to have it made again."
            ) from None
        raise


def check_redis() -> None:
    if fault := redis_fault():
        raise CommandError(f"Cannot reach Redis at REDIS_URL: {fault}")
