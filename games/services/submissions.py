"""What a client sends with an action, for matches and puzzles alike."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import StringConstraints

from games.rules import codec
from games.rules.errors import Malformed

REQUEST_ID = r"^[^\x00-\x1f]{1,128}$"


@dataclass(frozen=True)
class Submission:
    request_id: Annotated[str, StringConstraints(pattern=REQUEST_ID)]
    """Fresh for each action and the same for its retries."""
    action: dict[str, Any]
    prompt_id: str | None = None


def read_submission(body: bytes) -> Submission:
    try:
        return codec.read(Submission, json.loads(body))
    except (ValueError, RecursionError):
        raise Malformed("unreadable") from None
