"""One request, with what it changed. The change is then undone, so that rows are independent."""

import json
import re
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from django.db import connection, transaction
from django.test import Client
from django.utils import translation

from accounts import limits
from tests.guards.rows import AWAY, LOG_IN

_WRITE = re.compile(r'\s*(?:INSERT.*? INTO|UPDATE|DELETE FROM) "(\w+)"')
_BOOKKEEPING = {"django_session"}


@dataclass(frozen=True)
class Visit:
    response: object
    sent: str
    received: str
    changed: set
    """The names of tables."""
    new_players: int

    @property
    def outcome(self):
        if self.response.status_code not in (301, 302):
            return self.response.status_code
        to_log_in = re.match(r"/(accounts|admin)/login/", self.response["Location"])
        return LOG_IN if to_log_in else AWAY


class Visitor:
    def __init__(self, scene, **options):
        self.scene = scene
        self._client = Client(raise_request_exception=False, **options)
        self._before = {table: _rows(table) for table in connection.introspection.table_names()}

    def visit(self, row, role, *, gaps=None, data=None, body=None):
        """The keywords replace parts of the row."""
        path = path_of(row, self.scene.names | (gaps or {}))
        data = filled(row.data, self.scene.names) if data is None else data
        written = set()

        def note(execute, sql, *rest):
            written.update(_WRITE.findall(sql)[:1])
            return execute(sql, *rest)

        with transaction.atomic():
            with connection.execute_wrapper(note):
                response = self._request(row, role, path, data, body)
                content = response.getvalue().decode(errors="replace")
            crashed = response.status_code >= 500
            after = {} if crashed else {table: _rows(table) for table in written - _BOOKKEEPING}
            transaction.set_rollback(True)
        limits.forget_counts()
        translation.deactivate()
        players = self._before["accounts_user"]
        return Visit(
            response,
            sent=f"{path} {data}",
            received=f"{response.headers} {content}",
            changed={table for table, rows in after.items() if rows != self._before[table]},
            new_players=len(after.get("accounts_user", players)) - len(players),
        )

    def _request(self, row, role, path, data, body):
        self._client.cookies.clear()
        headers = self.scene.headers(role)
        if path.startswith("/api/"):
            headers = headers | self.scene.bearer(role)
        if row.method == "GET":
            return self._client.get(path, data, headers=headers)
        if row.method == "FORM":
            body, kind = urlencode(data), "application/x-www-form-urlencoded"
        else:
            body, kind = body or json.dumps(data), "application/json"
        return self._client.post(path, body, kind, headers=headers)


def path_of(row, names):
    return row.path.format_map({gap: quote(str(value), ":") for gap, value in names.items()})


def filled(data, names):
    if isinstance(data, dict):
        return {name: filled(value, names) for name, value in data.items()}
    return data.format_map(names) if isinstance(data, str) else data


def _rows(table):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
        return sorted(map(repr, cursor.fetchall()))
