"""What a client sends with an action, for matches and puzzles alike."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import StringConstraints

from games.rules import codec
from games.rules.errors import Malformed
from games.services.json_bodies import read_json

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
