"""Without the database, requests and sockets get a 503 that invites a retry, and no crash."""

import logging
import sys
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext
from django.views import defaults

from accounts.refusal_json import refusal_json
from config.http.origins import Application, Scope
from games.api.socket_gate import refuse
from games.kit.disk import is_full_disk

logger = logging.getLogger(__name__)

DATABASE_AWAY = (OperationalError, InterfaceError)
RETRY_AFTER_SECONDS = 2
TRY_AGAIN_LATER = 1013


def server_error(request: HttpRequest) -> HttpResponse:
    """As handler500, since a middleware would miss what other middleware raises."""
    error = sys.exception()
    if error is None or not (isinstance(error, DATABASE_AWAY) or is_full_disk(error)):
        return defaults.server_error(request)
    log_fault(error)
    response = _unavailable(request, is_full=is_full_disk(error))
    response["Retry-After"] = RETRY_AFTER_SECONDS
    response["Cache-Control"] = "no-store"
    response._has_been_logged = True  # type: ignore[attr-defined] # Or each gets a traceback.
    return response


class CloseWithoutDatabase:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        last_sent = None

        async def noting(message: dict[str, Any]) -> None:
            nonlocal last_sent
            last_sent = message["type"]
            await send(message)

        try:
            await self.application(scope, receive, noting)
        except DATABASE_AWAY as error:
            log_fault(error)
            with suppress(OSError, RuntimeError):  # The client gave up first.
                if last_sent is None:
                    await refuse(HTTPStatus.SERVICE_UNAVAILABLE, scope, send)
                elif last_sent in ("websocket.accept", "websocket.send"):
                    await send({"type": "websocket.close", "code": TRY_AGAIN_LATER})


def _unavailable(request: HttpRequest, *, is_full: bool) -> HttpResponse:
    status = HTTPStatus.SERVICE_UNAVAILABLE
    message = gettext("The site is away for a moment. Your games are safe. Please try again.")
    if is_full:
        message = gettext(
            "The site cannot save anything just now, because its disk is full. Your games are "
            "safe. Please tell whoever runs it."
        )
    if request.get_preferred_type(["application/json", "text/html"]) == "text/html":
        # Without the request, whose player would have to come from the database.
        page = render_to_string("503.html", {"LANGUAGE_CODE": get_language(), "advice": message})
        return HttpResponse(page, status=status)
    return refusal_json("unavailable", message, status)


def log_fault(error: BaseException) -> None:
    if is_full_disk(error):
        logger.error("Could not save", exc_info=error)  # ExplainFullDisk rewrites this.
        return
    # Further lines can quote a statement, and with it a match's secrets.
    logger.error("The database did not answer: %s", str(error).partition("\n")[0])
