"""Who has a live match open. Each socket keeps its own list, from what the others call out."""

import time
from typing import Any

FORGOTTEN_AFTER_SECONDS = 25


class Presence:
    def __init__(self) -> None:
        self._heard: dict[str, tuple[int, float]] = {}

    def hear(self, call: dict[str, Any]) -> None:
        if call["seat"] is None:
            self._heard.pop(call["channel"], None)
        else:
            self._heard[call["channel"]] = (call["seat"], time.monotonic())

    @property
    def seats(self) -> list[int]:
        """A socket whose process died never says goodbye, so silence counts as leaving."""
        since = time.monotonic() - FORGOTTEN_AFTER_SECONDS
        return sorted({seat for seat, heard_at in self._heard.values() if heard_at > since})
