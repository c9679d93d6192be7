"""A column's values as JSON, the same from either database.

Django's serializers would round times to the millisecond and take JSON's null for SQL's.
"""

from base64 import b64encode
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import F, Field, JSONField, TextField
from django.db.models.functions import Cast
from django.utils.duration import duration_string


def selector(field: "Field[Any, Any]") -> F | Cast:
    return Cast(field.attname, TextField()) if isinstance(field, JSONField) else F(field.attname)


def to_file(value: object) -> object:
    match value:
        case None | str() | int() | float():
            return value
        case bytes() | memoryview():
            return b64encode(value).decode()
        case timedelta():
            return duration_string(value)
        case _:  # Dates, times, decimals and UUIDs print in full.
            return str(value)


def to_database(field: "Field[Any, Any]", value: object) -> Any:
    if value is None or isinstance(field, JSONField):
        return value
    return field.get_db_prep_save(field.to_python(value), connection)
