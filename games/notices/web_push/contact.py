"""Whom a push service may write to about this site. Apple refuses a domain that is not public."""

import re

_PUBLIC_DOMAIN = re.compile(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]+")
_PRIVATE_ENDINGS = (
    *(".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".fritz.box"),
    *(".internal", ".invalid", ".test", ".example"),
)
NOBODY = "noreply@example.com"


def contact_among(*addresses: str) -> str:
    """
    >>> contact_among("games@kitchen", "noreply@games.example.org")
    'mailto:noreply@games.example.org'
    >>> {contact_among(f"noreply@{host}") for host in ("localhost", "pi.local", "10.0.0.2")}
    {'mailto:noreply@example.com'}
    """
    return f"mailto:{next(filter(_is_public, addresses), NOBODY)}"


def _is_public(address: str) -> bool:
    domain = address.rpartition("@")[2].lower()
    return bool(_PUBLIC_DOMAIN.fullmatch(domain)) and not domain.endswith(_PRIVATE_ENDINGS)
