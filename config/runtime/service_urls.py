"""Reading the addresses of the mail server, the database and Redis."""

from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

IMPLICIT_TLS_PORT = 465
_ENCODING = "Percent-encode the user and password: / is %2F, # is %23, ? is %3F and [ is %5B."


def require_encoded_login(name: str, url: str) -> None:
    """Otherwise a part of the password would pass for the host, and be logged as that."""
    try:
        parts = urlsplit(url)
        is_cut = bool(parts.netloc) and "@" in parts.path + parts.fragment
        if "@" in parts.query and not parts.path:
            is_cut = is_cut or "=" not in parts.query.partition("@")[0]
    except ValueError:
        is_cut = "@" in url
    if is_cut:
        raise ImproperlyConfigured(f"{name} cannot be read. {_ENCODING}")


def parse_email_url(url: str) -> dict[str, Any]:
    """Django's EMAIL_ settings. Without a URL, mail goes nowhere."""
    require_encoded_login("EMAIL_URL", url)
    try:
        server: dict[str, Any] = environ.Env.email_url_config(url or "dummymail://")
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            f"EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:587. {_ENCODING}"
        ) from None
    implicit, starttls = (bool(server.get(f"EMAIL_USE_{kind}")) for kind in ("SSL", "TLS"))
    port = server["EMAIL_PORT"]
    if not port:
        port = IMPLICIT_TLS_PORT if implicit or urlsplit(url).scheme == "smtps" else 25
    # That port speaks TLS from the first byte, whatever the scheme calls it.
    implicit = implicit or (starttls and port == IMPLICIT_TLS_PORT)
    tls = {"EMAIL_USE_SSL": implicit, "EMAIL_USE_TLS": starttls and not implicit}
    return server | tls | {"EMAIL_PORT": port}
