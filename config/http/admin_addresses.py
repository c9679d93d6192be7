"""Django's admin hands ids and search terms straight to the database, which fails on some."""

from collections.abc import Callable
from urllib.parse import unquote

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse


class RefuseImpossibleValues:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _is_admin(request) and "\0" in unquote(request.get_full_path()):
            raise BadRequest("An address can hold no NUL.")
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> None:
        """SQLite takes no number beyond 64 bits in a list of ids."""
        if _is_admin(request) and isinstance(error, OverflowError):
            raise BadRequest("An id is too large.") from error


def _is_admin(request: HttpRequest) -> bool:
    return request.path.startswith("/admin/")
