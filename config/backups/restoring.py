"""Fills an empty database in one transaction, at the migrations that the backup was made at."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import DatabaseError, connection, transaction
from django.db.models import Model

from config.backups import archive, schema, values
from config.runtime.data_folder import adopt_secret_keys
from config.staff import moderators
from games.management.database import turn_to_migrate
from puzzles.desk import editors

ROWS_AT_ONCE = 200
FILLED_BY_MIGRATING = {
    "auth_group_permissions",
    "auth_permission",
    "django_content_type",
    "django_migrations",
}

_quote = connection.ops.quote_name


def restore(path: Path) -> archive.Header:
    """Leaves the newer migrations to the caller."""
    header = archive.verify(path)
    if schema.unknown_among(header.migrations):
        raise CommandError(f"{path} was made by a newer release. Upgrade Riddlestack.")
    # SQLite can change tables inside a transaction only if its checks were put off before.
    with turn_to_migrate(), connection.constraint_checks_disabled():
        _require_empty()  # Also before locking, so that a live site is not held up by a mistake.
        with transaction.atomic():
            _lock_tables()
            _require_empty()
            schema.rebuild_at(header.migrations)
            _fill_tables(path, schema.models_at(header.migrations))
            connection.check_constraints()
            adopt_secret_keys(settings.DATA_DIR, header.secret_keys)
    return header


def _require_empty() -> None:
    with connection.cursor() as cursor:
        for table in sorted(set(connection.introspection.table_names()) - FILLED_BY_MIGRATING):
            stock_groups = ("WHERE name NOT IN (%s, %s)", [editors.GROUP, moderators.GROUP])
            where, given = stock_groups if table == "auth_group" else ("", [])
            cursor.execute(f"SELECT 1 FROM {_quote(table)} {where} LIMIT 1", given)  # noqa: S608
            if cursor.fetchone():
                remedy = (
                    "Move that file, and its -wal and -shm if they exist, out of the data folder"
                    if connection.vendor == "sqlite"
                    else "Point DATABASE_URL at a new database"
                )
                raise CommandError(
                    f"The database {connection.settings_dict['NAME']} is not empty: {table} has "
                    f"rows. {remedy}, and restore before the next `serve`."
                )


def _lock_tables() -> None:
    """On SQLite, beginning the transaction has locked them already."""
    if connection.vendor == "postgresql" and (tables := connection.introspection.table_names()):
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {', '.join(map(_quote, tables))}")


def _fill_tables(path: Path, models: dict[str, type[Model]]) -> None:
    misfit = f"{path} does not fit the migrations that it names, at the table {{}}."
    for table, rows in _tables(archive.entries(path)):
        model = models.pop(table.name, None)
        if model is None or set(table.columns) != set(schema.fields_of(model)):
            raise CommandError(misfit.format(table.name))
        try:
            _fill(model, table, rows)
        except (DatabaseError, ValidationError, TypeError, ValueError) as error:
            # First line only: the rest quotes the row, which may be secret.
            cause = str(error).partition("\n")[0]
            raise CommandError(f"Cannot restore the table {table.name}: {cause}") from None
    if models:
        raise CommandError(misfit.format(min(models)))


def _tables(entries: Iterable[Any]) -> Iterator[tuple[archive.Table, Iterator[archive.Row]]]:
    current = None

    def table_of(entry: object) -> Any:
        nonlocal current
        current = entry if isinstance(entry, archive.Table) else current
        return current

    for table, group in groupby(entries, table_of):
        yield table, islice(group, 1, None)


def _fill(model: type[Model], table: archive.Table, rows: Iterator[archive.Row]) -> None:
    """In SQL, because saving a model would stamp it with the present time."""
    fields = [schema.fields_of(model)[column] for column in table.columns]
    name, columns = _quote(table.name), ", ".join(map(_quote, table.columns))
    insert = f"INSERT INTO {name} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"  # noqa: S608
    with connection.cursor() as cursor:
        # What a data migration has put in is in the backup too.
        cursor.execute(f"DELETE FROM {name}")  # noqa: S608
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(insert, [[*map(values.to_database, fields, row)] for row in batch])
    if table.last_id:
        schema.set_last_id(model, table.last_id)
