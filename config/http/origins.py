"""Refuses sockets that another site's page opens with a player's cookie."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host

logger = logging.getLogger(__name__)

Scope = Mapping[str, Any]
Application = Callable[[Scope, Any, Any], Awaitable[None]]


class SameOriginOnly:
    """Compares scheme, host and port. Channels' own validator accepts any port."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        application = self.application if _is_allowed(scope) else WebsocketDenier.as_asgi()
        await application(scope, receive, send)


def _is_allowed(scope: Scope) -> bool:
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin = headers.get(b"origin")
    if origin is None:
        # No Origin means no browser, so the request cannot be riding on someone's cookies.
        return True
    if settings.SITE_URL and origin == settings.SITE_URL:
        return True
    host = headers.get(b"host", "")
    # Behind a TLS proxy the socket may look plain, but the site's pages never are.
    secure = scope.get("scheme") == "wss" or settings.SITE_URL.startswith("https://")
    own_origin = f"{'https' if secure else 'http'}://{host}"
    if origin == own_origin and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return True
    logger.warning(
        "Refused a socket from %.200r. If that is this site's address, set SITE_URL to it.", origin
    )
    return False
