"""A player's data as text, piece by piece, so that a long history takes little memory."""

import csv
import heapq
import io
import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from operator import itemgetter

from django.core.serializers.json import DjangoJSONEncoder

from accounts.models import User
from accounts.privacy.registry import registry

ACCOUNT_FIELDS = (
    "nickname",
    "visibility",
    "email",
    "is_guest",
    "is_staff",
    "date_joined",
    "last_login",
    "vacation_until",
    "interface_language",
    "dictionary_language",
    "time_zone",
    "chosen_time_zone",
    "theme",
    "table_look",
)
HISTORY_COLUMNS = (
    "kind",
    "id",
    "game",
    "language",
    "started_at",
    "ended_at",
    "other_players",
    "outcome",
    "place",
    "score",
    "rated",
    "rating",
    "rating_change",
)
SEPARATORS = {"comma": ",", "semicolon": ";"}
"""Excel splits at semicolons wherever numbers have a decimal comma, as in German."""
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads umlauts.
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def everything_as_json(user: User) -> Iterator[str]:
    name = user.display_name if user.is_guest else user.username
    account = {"name": name} | {field: getattr(user, field) for field in ACCOUNT_FIELDS}
    yield f'{{\n"account": {_json(account)}'
    for section, exporter in registry.sections.items():
        yield f",\n{_json(section)}: ["
        for number, record in enumerate(exporter(user)):
            yield f"{',' if number else ''}\n  {_json(record)}"
        yield "]"
    yield "\n}\n"


def history_as_csv(user: User, separator: str = ",") -> Iterator[str]:
    yield BYTE_ORDER_MARK + csv_line(HISTORY_COLUMNS, separator)
    histories = (exporter(user) for exporter in registry.histories)
    for record in heapq.merge(*histories, key=itemgetter("ended_at")):
        cells = (safe_cell(record.get(column), separator) for column in HISTORY_COLUMNS)
        yield csv_line(cells, separator)


def safe_cell(value: object, separator: str = ",") -> object:
    """Text that no spreadsheet takes for a formula, even one that splits at the other separator.

    >>> safe_cell("=1+1"), safe_cell("Kim;=1+1"), safe_cell("Kim,=1+1", ";"), safe_cell(-12)
    ("'=1+1", "Kim;'=1+1", "Kim,'=1+1", -12)
    """
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if not isinstance(value, str):
        return value
    other = ";" if separator == "," else ","
    return other.join(
        f"'{part}" if part.lstrip(' \t\r\n"').startswith(_FORMULA_STARTS) else part
        for part in value.split(other)
    )


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def csv_line(cells: Iterable[object], separator: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=separator).writerow(cells)
    return line.getvalue()
