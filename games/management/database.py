"""Commands work on a fresh data folder too, and explain a database that they cannot use."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.dispatch import Signal
from filelock import FileLock

MIGRATION_LOCK = 0x52494444  # Any number that all of the site's servers agree on.

about_to_migrate = Signal()
"""Sent with the turn held, whether or not there is anything to migrate."""


def migrate(*, back_up: bool = True) -> None:
    try:
        with turn_to_migrate():
            if back_up:
                about_to_migrate.send(None)
            if connection.vendor == "sqlite" and not connection.introspection.table_names():
                _create_tables()
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot prepare the database {name}: {error}") from None


def _create_tables() -> None:
    """Straight from the models. SQLite copies a table for most changes, so migrating is slow."""
    history = MigrationRecorder.Migration
    with connection.schema_editor() as editor:
        editor.create_model(history)
        for model in apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        history.objects.bulk_create(
            history(app=app, name=name) for app, name in sorted(MigrationLoader(None).graph.nodes)
        )


@contextmanager
def migrated_database() -> Iterator[None]:
    migrate()
    try:
        yield
    except DatabaseError as error:
        raise CommandError(f"The database cannot be used: {error}") from error


@contextmanager
def turn_to_migrate() -> Iterator[None]:
    """Processes that start together on one database migrate one after the other."""
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    # Django's own import of it, which a site on SQLite never pays for.
    psycopg: Any = connection.Database  # type: ignore[attr-defined]
    try:
        # Not through the pool, which would retry for ten seconds and then hide the cause.
        direct = psycopg.connect(**connection.get_connection_params())
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise CommandError(f"Cannot reach PostgreSQL at DATABASE_URL: {cause}") from None
    with direct:
        # Held by a transaction, since behind PgBouncer a session's lock would never be released.
        direct.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield
