"""Holds every page and call to the site settings.

A view is closed unless it is marked with Django's `login_not_required`. Closed views are out of
a visitor's sight on a members-only site, and take no action from one while guests are off.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from http import HTTPStatus
from typing import Any, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext

from accounts.refusal_json import refusal_json
from accounts.site.in_force import last_known, site_settings

P = ParamSpec("P")


class AccountNeeded(Exception):
    """Raised where a guest would be made, if the site takes none."""


class DoorsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # The health check reports a missing database itself.
        site = last_known() if request.path == "/healthz" else site_settings()
        if request.LANGUAGE_CODE not in site.page_languages:
            request.LANGUAGE_CODE = site.page_language()
            translation.activate(request.LANGUAGE_CODE)
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, _: object, kwargs: Mapping[str, Any]
    ) -> HttpResponse | None:
        site, is_call = last_known(), request.path.startswith("/api/")
        is_barred = (
            site.members_only if request.method in ("GET", "HEAD") else not site.admits_guests
        )
        # The API asks for a token, which only accounts have.
        if is_barred and not (is_call or is_open(view) or request.user.is_authenticated):
            return ask_to_log_in(request)
        if kwargs.get("language") in site.hidden_word_languages:
            if not is_call:
                raise Http404
            message = gettext("This site does not offer that language.")
            return refusal_json("not_found", message, HTTPStatus.NOT_FOUND)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return ask_to_log_in(request) if isinstance(error, AccountNeeded) else None


def is_open(view: object) -> bool:
    return not getattr(view, "login_required", True)


def must_log_in(request: HttpRequest) -> bool:
    """Whether this page can be seen, but nothing can be done on it."""
    route = request.resolver_match
    if last_known().admits_guests or route is None or is_open(route.func):
        return False
    return not request.user.is_authenticated


def ask_to_log_in(request: HttpRequest) -> HttpResponse:
    # A script would follow a redirect, and take the log-in page for its fragment.
    is_script = request.headers.get("Sec-Fetch-Mode", "navigate") != "navigate"
    if request.content_type == "application/json" or (is_script and not _wants_page(request)):
        message = gettext("Log in to play on this site.")
        return refusal_json("account_needed", message, HTTPStatus.FORBIDDEN)
    return redirect_to_login(request.get_full_path() if _can_return(request) else "/")


def _wants_page(request: HttpRequest) -> bool:
    """The service worker fetches pages on the browser's behalf."""
    return "text/html" in request.headers.get("Accept", "")


def _can_return(request: HttpRequest) -> bool:
    """A form's address leads back to the form only if the form was shown there."""
    referer = request.headers.get("Referer", "")
    return request.method in ("GET", "HEAD") or referer.endswith(request.get_full_path())


def needs_lobby(view: Callable[P, HttpResponse]) -> Callable[P, HttpResponse]:
    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not site_settings().lobby:
            raise Http404("This site has no lobby.")
        return view(*args, **kwargs)

    return guarded
