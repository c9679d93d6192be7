"""Django's SQLite backend, with connections that a running server uses again.

Under ASGI each request has a new thread, and so a new connection, which first parses the whole
schema. Django's own pool is for PostgreSQL only.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from sqlite3 import Connection
from typing import Any
from weakref import WeakSet

from django.db.backends.sqlite3 import base

MAX_IDLE = 8

_idle: list[Connection] | None = None


@contextmanager
def connections_reused() -> Iterator[None]:
    """Only within this block, since commands and tests count on closing meaning closing."""
    global _idle  # noqa: PLW0603
    idle = _idle = []
    try:
        yield
    finally:
        _idle = None
        while idle:
            idle.pop().close()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._cursors: WeakSet[Any] = WeakSet()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        with suppress(IndexError):  # Another thread may take the last one.
            return (_idle or []).pop()
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        cursor = super().create_cursor(name)
        self._cursors.add(cursor)
        return cursor

    def _close(self) -> None:
        idle, connection = _idle, self.connection
        cursors, self._cursors = list(self._cursors), WeakSet()
        is_wanted = idle is not None and len(idle) < MAX_IDLE and connection is not None
        if not is_wanted or self.errors_occurred or connection.in_transaction:
            super()._close()  # type: ignore[misc]
            return
        for cursor in cursors:
            cursor.close()  # One that is half read would show the next request an old snapshot.
        assert idle is not None
        idle.append(connection)
