"""Reading SITE_URL."""

import re
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

DEFAULT_PORTS = {"http": 80, "https": 443}
HOST = re.compile(r"[a-z0-9.-]+|\[[0-9a-f:.]+\]")


def parse_site_url(text: str) -> str:
    """The address as a browser would send it in an Origin header, or "" if there is none."""
    if not text.strip():
        return ""
    try:
        return _origin(text.strip())
    except ValueError as error:
        raise ImproperlyConfigured(
            f"SITE_URL must look like https://games.example.org, but {error}."
        ) from None


def _origin(text: str) -> str:
    try:
        url = urlsplit(text)
        port = url.port
        host = (url.hostname or "").encode("idna").decode()
    except ValueError:
        raise ValueError("its host or port is not valid") from None
    if url.scheme not in DEFAULT_PORTS:
        raise ValueError("it does not start with http:// or https://")
    if url.path.strip("/") or url.query or url.fragment or "@" in url.netloc:
        raise ValueError("it has more than a host and a port")
    if ":" in host:
        host = f"[{host}]"
    if not HOST.fullmatch(host):
        raise ValueError("its host or port is not valid")
    suffix = "" if port in (None, DEFAULT_PORTS[url.scheme]) else f":{port}"
    return f"{url.scheme}://{host}{suffix}"
