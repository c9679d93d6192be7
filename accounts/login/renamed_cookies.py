"""The site's cookies once had Django's stock names. A browser with those keeps its player.

The old cookies are copied, never changed or deleted: they may belong to another site on this host.
"""

from collections.abc import Callable, Mapping
from typing import Any

from channels.auth import AuthMiddleware
from channels.sessions import CookieMiddleware, SessionMiddleware
from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse

OLD_NAMES = {
    settings.SESSION_COOKIE_NAME: "sessionid",
    settings.CSRF_COOKIE_NAME: "csrftoken",
    settings.LANGUAGE_COOKIE_NAME: "django_language",
}


def inherited(cookies: Mapping[str, str]) -> dict[str, str]:
    """The values that only an old cookie has, by their new names."""
    return {
        new: cookies[old]
        for new, old in OLD_NAMES.items()
        if new not in cookies and _is_plain(cookies.get(old, ""))
    }


def _is_plain(value: str) -> bool:
    return value.isascii() and value.isalnum()


class RenamedCookiesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        copied = inherited(request.COOKIES)
        session_key = copied.get(settings.SESSION_COOKIE_NAME)
        if session_key and not SessionStore().exists(session_key):
            del copied[settings.SESSION_COOKIE_NAME]
        request.COOKIES.update(copied)
        response = self.get_response(request)
        for name in copied.keys() - response.cookies.keys():
            response.set_cookie(
                name,
                copied[name],
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=name != settings.CSRF_COOKIE_NAME,
                samesite="Lax",
            )
        return response


def with_session(sockets: Any) -> Any:
    """Channels' AuthMiddlewareStack, reading the old names too."""
    return CookieMiddleware(_RenamedSocketCookies(SessionMiddleware(AuthMiddleware(sockets))))


class _RenamedSocketCookies:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        cookies = scope["cookies"] | inherited(scope["cookies"])
        await self.application(scope | {"cookies": cookies}, receive, send)


class _MessageCookie(cookie.CookieStorage):
    cookie_name = "riddlestack_messages"


class MessageStorage(fallback.FallbackStorage):
    """Django has no setting for this cookie's name."""

    storage_classes = (_MessageCookie, session.SessionStorage)
