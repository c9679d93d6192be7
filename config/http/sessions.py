"""Django takes every failure to save a session for a log-out in another tab, and answers 400."""

from django.contrib.sessions import middleware
from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from config.http.unavailable import DATABASE_AWAY, log_fault


class SessionMiddleware(middleware.SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except SessionInterrupted as interruption:
            cause = interruption.__context__ and interruption.__context__.__context__
            if not isinstance(cause, DATABASE_AWAY):
                raise
        if request.method not in ("GET", "HEAD"):
            raise cause
        # Only the session's renewal is lost, and the next page tries that again.
        log_fault(cause)
        patch_vary_headers(response, ["Cookie"])
        return response
