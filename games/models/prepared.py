"""Queries that the ORM compiles once, for moves and for Today's page.

Building a query's SQL takes the ORM several times as long as the database takes to answer it.
This leans on Django's SQL compiler, which is semi-internal, so the tests hold it to the plain ORM.
Use it only where `benchmarks/prepared_queries.py` shows that it saves a tenth of a move's time.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Model, QuerySet

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")


class _Slot(Expression):
    """Stands in for an argument while the query is compiled."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: object, connection: object) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


def prepared(
    build: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turn a function that returns a QuerySet into one that returns its rows, afresh each time.

    The function runs only once. So it may do nothing with its arguments but filter by them, and
    whatever else varies, such as the time, must be an argument too. None is not allowed as one.
    """

    @cache
    def compiled(argument_count: int) -> tuple[QuerySet[Any, Row], Any, str, Sequence[object]]:
        slots: Any = tuple(map(_Slot, range(argument_count)))
        queryset = build(*slots)
        compiler = queryset.query.get_compiler(queryset.db)
        sql, params = compiler.as_sql()
        return queryset, compiler, sql, params

    @wraps(build)
    def rows(*arguments: *Arguments) -> list[Row]:
        template, shared_compiler, sql, slots = compiled(len(arguments))
        values = [_adapted(argument) for argument in cast("tuple[object]", arguments)]
        params = [values[one.position] if isinstance(one, _Slot) else one for one in slots]
        # Copies, because each thread has a connection of its own.
        compiler, queryset = copy(shared_compiler), cast("Any", template.all())
        compiler.connection = connections[compiler.using]
        compiler.as_sql = lambda: (sql, params)
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)

    return rows


def save_all(rows: Sequence[Model], names: Sequence[str]) -> None:
    """As `save(update_fields=names)` on each row, in one statement and without signals."""
    if not rows:
        return
    meta, database = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [*(cast("Field[Any, Any]", meta.get_field(name)) for name in names), meta.pk]
    *columns, key = (f"{database.ops.quote_name(str(field.column))} = %s" for field in fields)
    table = database.ops.quote_name(meta.db_table)
    sql = f"UPDATE {table} SET {', '.join(columns)} WHERE {key}"  # noqa: S608 - the model's names
    values = [
        [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
        for row in rows
    ]
    with database.cursor() as cursor:
        if len(values) == 1:
            cursor.execute(sql, values[0])
        else:
            cursor.executemany(sql, values)


def _adapted(argument: object) -> object:
    if argument is None:
        raise TypeError("A prepared query cannot compare with None.")
    if isinstance(argument, Model):
        return argument.pk
    return connection.ops.adapt_unknown_value(argument)
