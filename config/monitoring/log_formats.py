"""Lines of text for a terminal, lines of JSON for anything else, and no secret in either."""

import json
import logging
from datetime import UTC, datetime

from django.http import HttpRequest

from config.monitoring.log_secrets import without_secrets


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record), _request_of(record))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        request = _request_of(record)
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": without_secrets(record.getMessage(), request),
        }
        if request:
            entry["method"] = str(request.method)
            if request.resolver_match:
                entry["route"] = f"/{request.resolver_match.route}"
        if record.exc_info and record.exc_info[0]:
            entry["traceback"] = without_secrets(self.formatException(record.exc_info), request)
        return json.dumps(entry)


def _request_of(record: logging.LogRecord) -> HttpRequest | None:
    request = getattr(record, "request", None)
    return request if isinstance(request, HttpRequest) else None
