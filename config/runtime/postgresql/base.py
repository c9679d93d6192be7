"""Django's PostgreSQL backend, with a pool that gets over a restart at once."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """In place of CONN_HEALTH_CHECKS, with which the pool sleeps after each dead connection.

        A restart leaves it full of those, and requests would time out on a healthy database.
        """
        pool = self.pool
        for _ in range(pool.max_size if pool else 0):
            assert pool
            connection = super().get_new_connection(conn_params)
            try:
                pool.check_connection(connection)
            except OperationalError:
                pool.putconn(connection)  # The pool replaces it.
            else:
                return connection
        return super().get_new_connection(conn_params)
