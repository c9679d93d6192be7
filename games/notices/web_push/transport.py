"""Hands a sealed push to its service."""

import time
from contextlib import closing
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

TIMEOUT_SECONDS = 5


def post(endpoint: str, body: bytes, headers: dict[str, str]) -> tuple[int, float]:
    """The answer's status and its Retry-After in seconds, or OSError.

    It follows no redirect and reads no body.
    """
    address = urlsplit(endpoint)
    connect = HTTPSConnection if address.scheme == "https" else HTTPConnection
    target = f"{address.path}?{address.query}" if address.query else address.path
    with closing(connect(address.netloc, timeout=TIMEOUT_SECONDS)) as connection:
        try:
            connection.request("POST", target, body, headers)
            answer = connection.getresponse()
        except HTTPException as error:
            raise OSError(f"The push service broke off: {type(error).__name__}") from None
        return answer.status, _seconds(answer.getheader("Retry-After", "").strip())


def _seconds(retry_after: str) -> float:
    """The header gives either seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    moment = parsedate_tz(retry_after)
    return max(0, mktime_tz(moment) - time.time()) if moment else 0
