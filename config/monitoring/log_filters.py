"""What the log leaves out or puts better. Invite tokens travel in addresses."""

import logging
import time

from django.http import HttpRequest

from games.kit.disk import FULL_DISK, is_full_disk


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


class ExplainRefusedHost(logging.Filter):
    """Django's advice names a setting that operators do not have, and adds a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name != "django.security.DisallowedHost":
            return True
        refusal = record.getMessage().partition(" You may need")[0]
        record.msg = f"{refusal} If that is this site's address, set SITE_URL to it."
        record.args = ()
        record.exc_info = None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        return True


class ExplainFullDisk(logging.Filter):
    """One line a minute, in place of a traceback for every task. The log may be on that disk."""

    SECONDS_BETWEEN = 60
    _quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and is_full_disk(record.exc_info[1])):
            return True
        if time.monotonic() < self._quiet_until:
            return False
        self._quiet_until = time.monotonic() + self.SECONDS_BETWEEN
        record.msg, record.args, record.exc_info, record.exc_text = FULL_DISK, (), None, None
        return True
