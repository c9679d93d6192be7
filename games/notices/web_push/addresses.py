"""A push address comes from the user, so the site posts only to services that it knows."""

import re
from collections.abc import Iterable

BROWSER_SERVICES = (
    "fcm.googleapis.com",  # Chrome, and most browsers on Android.
    "jmt17.google.com",  # Chromium.
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
# Stricter than any URL parser, so that no two of them can disagree about the host.
_ADDRESS = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(:[0-9]{1,5})?)/[!-\[\]-~]*")


def is_push_address(address: str, more_hosts: Iterable[str] = ()) -> bool:
    """A host stands for HTTPS, unless it is given as an origin. `*.` stands for its subdomains.

    >>> is_push_address("https://web.push.apple.com/abc")
    True
    >>> is_push_address("https://push.example.org/abc")
    False
    >>> is_push_address("https://push.example.org/abc", ["push.example.org"])
    True
    """
    found = _ADDRESS.fullmatch(address)
    return found is not None and any(
        re.fullmatch(_pattern_of(host), found["origin"])
        for host in (*BROWSER_SERVICES, *more_hosts)
    )


def _pattern_of(host: str) -> str:
    origin = host if "://" in host else f"https://{host}"
    return re.escape(origin).replace(r"\*\.", r"([a-z0-9-]+\.)+")
