"""Reads the JSON that a client sends, for pages and the API alike."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import StringConstraints

from games.kit.errors import TooLarge
from games.rules import codec
from games.rules.errors import Malformed

MAX_LEVELS = 20


def read_json(body: bytes) -> Any:
    """Raises Malformed or TooLarge."""
    try:
        data = json.loads(body)
    except ValueError:
        raise Malformed("unreadable") from None
    except RecursionError:
        raise TooLarge("too_deep", most=MAX_LEVELS) from None
    if _nests_deeper(data, MAX_LEVELS):
        raise TooLarge("too_deep", most=MAX_LEVELS)
    return data


def _nests_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    values = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_nests_deeper(value, levels - 1) for value in values)


REQUEST_ID = r"^[^\x00-\x1f]{1,128}$"


@dataclass(frozen=True)
class Submission:
    request_id: Annotated[str, StringConstraints(pattern=REQUEST_ID)]
    """Fresh for each action and the same for its retries."""
    action: dict[str, Any]
    prompt_id: str | None = None


def read_submission(body: bytes) -> Submission:
    try:
        return codec.read(Submission, read_json(body))
    except ValueError:
        raise Malformed("unreadable") from None
