"""The 400 and CSRF pages. Where a wrong set-up may be the cause, they name the fix."""

from http import HTTPStatus

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext

from accounts.refusal_json import refusal_json

LONGEST_QUOTE = 100


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Leaves the request out: one with a refused host has no player yet, and a body may be huge."""
    context = {"LANGUAGE_CODE": get_language()}
    if isinstance(exception, DisallowedHost):
        context["fix"] = gettext(
            "This site does not answer to “%(host)s”. If you run it: set SITE_URL to the address "
            "that players use, have the proxy keep the Host header, and restart."
        ) % {"host": request.headers.get("Host", "")[:LONGEST_QUOTE]}
    elif isinstance(exception, SessionInterrupted):
        context["fix"] = gettext("You have logged in or out in another tab. Reload the page.")
    return HttpResponseBadRequest(render_to_string("400.html", context))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    fix = _fix_for(request, reason)
    if request.content_type == "application/json":
        message = fix or gettext("This page has expired. Reload it and try again.")
        return refusal_json("csrf", message, HTTPStatus.FORBIDDEN)
    return render(request, "403_csrf.html", {"fix": fix}, status=HTTPStatus.FORBIDDEN)


def _fix_for(request: HttpRequest, reason: str) -> str | None:
    if not reason.startswith(("Origin checking", "Referer checking")):
        return None
    origin = request.headers.get("Origin", "null")
    if origin == "null":
        return gettext(
            "Your browser did not say which page this came from. If you run this site: the proxy "
            "must pass the Origin header on, and must not set Referrer-Policy to no-referrer."
        )
    return gettext(
        "This was sent from %(origin)s, but the site’s address is %(address)s. If you run the "
        "site and the first is right, set SITE_URL to it and restart."
    ) % {
        "origin": origin[:LONGEST_QUOTE],
        "address": settings.SITE_URL or f"{request.scheme}://{request.get_host()}",
    }
