"""Hands a sealed push to its service."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

TIMEOUT_SECONDS = 5


def post(endpoint: str, body: bytes, headers: dict[str, str]) -> int:
    """The answer's status, or OSError. It follows no redirect and reads no body."""
    address = urlsplit(endpoint)
    connect = HTTPSConnection if address.scheme == "https" else HTTPConnection
    target = f"{address.path}?{address.query}" if address.query else address.path
    with closing(connect(address.netloc, timeout=TIMEOUT_SECONDS)) as connection:
        try:
            connection.request("POST", target, body, headers)
            return connection.getresponse().status
        except HTTPException as error:
            raise OSError(f"The push service broke off: {type(error).__name__}") from None
