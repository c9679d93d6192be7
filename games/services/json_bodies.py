"""The one reader of JSON that a client sends, for pages and the API alike."""

import json
from typing import Any

from games.rules.errors import Malformed
from games.services.errors import TooLarge

MOST_LEVELS = 20


def read_json(body: bytes) -> Any:
    """Raises Malformed or TooLarge."""
    try:
        data = json.loads(body)
    except ValueError:
        raise Malformed("unreadable") from None
    except RecursionError:
        raise TooLarge("too_deep", most=MOST_LEVELS) from None
    if _nests_deeper(data, MOST_LEVELS):
        raise TooLarge("too_deep", most=MOST_LEVELS)
    return data


def _nests_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    values = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_nests_deeper(value, levels - 1) for value in values)
