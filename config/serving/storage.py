"""Makes sure that the data folder, the database and Redis are ready for use."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout

from config.health import redis_fault

MIGRATION_LOCK = 0x52494444  # Any number that all of the site's servers agree on.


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


def migrate() -> None:
    try:
        with _turn_to_migrate():
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot prepare the database {name}: {error}") from None


@contextmanager
def _turn_to_migrate() -> Iterator[None]:
    """Servers that start together on one PostgreSQL database migrate one after the other."""
    if connection.vendor != "postgresql":
        yield
        return
    # Django's own import of it, which a site on SQLite never pays for.
    psycopg: Any = connection.Database  # type: ignore[attr-defined]
    try:
        # Not through the pool, which would retry for ten seconds and then hide the cause.
        direct = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise CommandError(f"Cannot reach PostgreSQL at DATABASE_URL: {cause}") from None
    with direct:
        direct.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
