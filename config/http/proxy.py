"""Makes up for what a proxy leaves out where it can, and names the fix where it cannot."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils import translation
from django.utils.translation import gettext

from games.kit.loopback import is_loopback
from games.notices.delivery import origin

logger = logging.getLogger(__name__)

NO_SOCKETS = (
    "A WebSocket arrived as a plain request, so matches will update late. "
    "Have the proxy use HTTP/1.1 and pass on the Upgrade and Connection headers."
)


class ProxyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._warned: set[str] = set()
        self._last_host = ""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if settings.SECURE_SSL_REDIRECT:
            # Or a proxy that does not set it would be redirected to itself for ever.
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        if is_untrusted(request):
            with translation.override("en"):
                self._warn_once("untrusted", untrusted_advice(request))
        if request.path.startswith("/ws/") and "HTTP_SEC_WEBSOCKET_KEY" in request.META:
            self._warn_once("sockets", NO_SOCKETS)
            return HttpResponse(NO_SOCKETS, "text/plain", HTTPStatus.UPGRADE_REQUIRED)
        response = self.get_response(request)
        if not settings.SITE_URL and response.status_code == HTTPStatus.OK:
            self._note_address(request)
        return response

    def _note_address(self, request: HttpRequest) -> None:
        """The host is one of the machine's own names, and the port is not the client's to say."""
        host = split_domain_port(request.get_host())[0]
        if host != self._last_host and not is_loopback(host):
            self._last_host = host
            origin.remember(f"http://{host}:{request.get_port()}")

    def _warn_once(self, topic: str, advice: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            logger.warning("%s", advice)


def is_untrusted(request: HttpRequest) -> bool:
    """uvicorn takes the client's address from this header, if it believes the sender."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "")
    return bool(forwarded) and request.META.get("REMOTE_ADDR", "") not in forwarded


def untrusted_advice(request: HttpRequest) -> str:
    return gettext(
        "If %(address)s is your proxy, add it to FORWARDED_ALLOW_IPS. Until then all visitors "
        "share its address and its limits."
    ) % {"address": request.META.get("REMOTE_ADDR")}
