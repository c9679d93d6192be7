"""The tables as a set of migrations leaves them, which need not be today's models."""

from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

Migrations = Collection[tuple[str, str]]


def applied_migrations() -> Migrations:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown_among(migrations: Migrations) -> Migrations:
    return sorted(set(migrations) - set(MigrationLoader(None).graph.nodes))


def is_behind() -> bool:
    """Whether the database holds a site that has migrations still to come."""
    applied = set(applied_migrations())
    return bool(applied) and not applied.issuperset(MigrationLoader(None).graph.nodes)


def models_at(migrations: Migrations) -> dict[str, type[Model]]:
    """By the name of their table."""
    state = MigrationLoader(None).project_state(list(migrations))
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def fields_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    """By the name of their column."""
    fields = model._meta.local_concrete_fields
    return {str(field.column): field for field in fields if not field.generated}


def rebuild_at(migrations: Migrations) -> None:
    """Drops the site's tables and makes them anew, since not every migration can be undone."""
    present = set(applied_migrations())
    tables = [*models_at(present - set(unknown_among(present))), "django_migrations"]
    cascade = "CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)} {cascade}")
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    plan = [(one, back) for one, back in everything if (one.app_label, one.name) in migrations]
    executor.migrate(list(migrations), plan)


def last_id(model: type[Model]) -> int | None:
    if not (field := model._meta.auto_field):
        return None
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))",
                [connection.ops.quote_name(table), field.column],
            )
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        last: int | None = cursor.fetchone()[0]
    highest = model._base_manager.order_by("pk").values_list("pk", flat=True).last()
    return max(last or 0, highest or 0) or None


def set_last_id(model: type[Model], last: int) -> None:
    assert model._meta.auto_field
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                [connection.ops.quote_name(table), model._meta.auto_field.column, last],
            )
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
