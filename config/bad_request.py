"""The 400 page."""

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.template.loader import render_to_string
from django.utils.translation import get_language


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Leaves the request out: one with a refused host has no player yet, and a body may be huge."""
    return HttpResponseBadRequest(render_to_string("400.html", {"LANGUAGE_CODE": get_language()}))
