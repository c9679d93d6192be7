"""Frozen dataclasses to JSON values and back."""

import json
from functools import cache
from typing import Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from games.rules.errors import Malformed

T = TypeVar("T")

OMIT_EMPTY = Field(exclude_if=lambda value: not value)
"""Annotates a field that is stored only when set, so that older states keep their shape."""


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: object) -> Any:
    kind: Any = type(value)
    return _adapter(kind).dump_python(value, mode="json")


def load(kind: type[T], data: object) -> T:
    """Read what `dump` wrote."""
    key: Any = kind
    try:
        value: T = _adapter(key).validate_python(data)
    except ValidationError as error:
        # Its own text quotes the data, whose secrets must not reach the log.
        fields = [problem["loc"] for problem in error.errors()]
        raise ValueError(f"Stored data does not fit {kind.__name__} at {fields}") from None
    return value


def read(kind: type[T], data: object) -> T:
    """Read a client's data, strictly: `true` is not cell 1, and `"5"` is not five."""
    key: Any = kind
    try:
        text = json.dumps(data)
    except (TypeError, ValueError, RecursionError):
        raise Malformed("unreadable") from None
    try:
        value: T = _adapter(key).validate_json(text, strict=True)
    except ValidationError as error:
        problem = error.errors()[0]
        if not problem["loc"]:
            raise Malformed("unreadable") from None
        field = str(problem["loc"][0])
        if problem["type"] == "missing":
            raise Malformed("field_missing", field=field) from None
        if problem["type"] == "string_too_long":
            raise Malformed("word_too_long", most=problem["ctx"]["max_length"]) from None
        raise Malformed("field_invalid", field=field) from None
    return value
