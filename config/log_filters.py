"""Keeps invite tokens, which travel in addresses, out of the log."""

import logging

from django.http import HttpRequest


class HidePaths(logging.Filter):
    """Names a request by its route, such as /join/<token>/, instead of its path."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and request.path != "/":
            match = request.resolver_match
            route = f"/{match.route}" if match else "(no route)"
            # Django escapes what it logs.
            logged_path = request.path.encode("unicode_escape").decode()
            record.msg = record.getMessage().replace(logged_path, route)
            record.args = ()
        return True
