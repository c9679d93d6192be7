import sqlite3
from contextlib import closing

import pytest
from django.db.utils import ConnectionHandler

from config.runtime.sqlite.base import connections_reused


@pytest.fixture
def request_on(tmp_path, django_db_blocker):
    """Each call gives a new wrapper, as each request has."""
    path = tmp_path / "site.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as setup:
        setup.executescript(
            "PRAGMA journal_mode=WAL; CREATE TABLE t (n); INSERT INTO t VALUES (1), (2), (3)"
        )
    handler = ConnectionHandler({"default": {"ENGINE": "config.runtime.sqlite", "NAME": path}})
    with django_db_blocker.unblock(), connections_reused():
        yield lambda: handler.create_connection("default")
    assert list(tmp_path.iterdir()) == [path]  # The side files go with the last connection.


def count(wrapper):
    with closing(wrapper), wrapper.cursor() as cursor:
        return cursor.execute("SELECT count(*) FROM t").fetchone()[0], wrapper.connection


def test_a_connection_is_used_again_and_sees_what_was_written_meanwhile(request_on):
    reader, writer = request_on(), request_on()
    half_read = reader.cursor()
    half_read.execute("SELECT * FROM t").fetchone()
    writer.cursor().execute("INSERT INTO t VALUES (4)")
    used = reader.connection
    writer.close()
    reader.close()
    assert count(request_on()) == (4, used)


def test_a_connection_in_a_transaction_is_really_closed(request_on):
    wrapper = request_on()
    wrapper.cursor().execute("BEGIN")
    wrapper.cursor().execute("DELETE FROM t")
    used = wrapper.connection
    wrapper.close()
    rows, connection = count(request_on())
    assert (rows, connection is used) == (3, False)
