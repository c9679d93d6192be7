"""Writes every table as it was at one moment, without holding the site up."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone

from config.backups import archive, schema, values
from games.management.database import turn_to_migrate

ROWS_AT_ONCE = 200


def save(path: Path, *, has_turn: bool = False) -> int:
    """Returns the number of rows. Never migrates: an older release may still be serving.

    With `has_turn`, the caller holds `turn_to_migrate` already.
    """
    count = 0
    with ExitStack() as held:
        with nullcontext() if has_turn else turn_to_migrate():
            held.enter_context(_snapshot())
            migrations = _known_migrations()
        keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
        header = archive.Header(timezone.now().isoformat(), list(migrations), list(map(str, keys)))
        write = held.enter_context(archive.writing(path, header))
        for name, model in sorted(schema.models_at(migrations).items()):
            fields = schema.fields_of(model)
            write(archive.Table(name, list(fields), schema.last_id(model)))
            rows = model._base_manager.values_list(*map(values.selector, fields.values()))
            for row in rows.order_by("pk").iterator(ROWS_AT_ONCE):
                write([values.to_file(value) for value in row])
                count += 1
    return count


def _known_migrations() -> schema.Migrations:
    migrations = schema.applied_migrations()
    if not migrations:
        raise CommandError(
            f"There is no site in {connection.settings_dict['NAME']}. "
            "Set RIDDLESTACK_DATA and DATABASE_URL as they are for `serve`."
        )
    if schema.unknown_among(migrations):
        raise CommandError("A newer release has migrated this database. Back up with that one.")
    return migrations


@contextmanager
def _snapshot() -> Iterator[None]:
    """The snapshot is taken at the transaction's first query."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    sqlite: Any = connection
    sqlite.ensure_connection()
    # The site's own mode takes the write lock, which would stop every move.
    mode, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
    try:
        with transaction.atomic():
            yield
    finally:
        sqlite.transaction_mode = mode
