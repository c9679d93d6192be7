"""Django's admin hands ids and search terms straight to PostgreSQL, which fails on a NUL."""

from collections.abc import Callable
from urllib.parse import unquote

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def refuse_nul(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/") and "\0" in unquote(request.get_full_path()):
            raise BadRequest("An address can hold no NUL.")
        return get_response(request)

    return middleware
