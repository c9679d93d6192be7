"""Commands work on a fresh data folder too, and explain a database that they cannot use."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError
from filelock import FileLock


@contextmanager
def migrated_database() -> Iterator[None]:
    try:
        # Two commands that start together on a fresh folder must not both create the tables.
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            call_command("migrate", interactive=False, verbosity=0)
        yield
    except DatabaseError as error:
        raise CommandError(f"The database cannot be used: {error}") from error
