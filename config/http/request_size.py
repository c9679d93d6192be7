"""Refuses an oversized request at once. Django would first spool all of it to disk."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from accounts.refusal_json import refusal_json
from config.http.origins import Application, Scope
from games.kit.refusals import explain

KIB = 1024
LARGEST_BODY = 64 * KIB
WORD_LISTS = 51 * KIB * KIB
LARGER_FOR = {
    "/admin/games/wordlist/add/": WORD_LISTS,
    # Well above the logo's limit, so that the form can refuse a photo and keep what was typed.
    "/admin/accounts/sitesettings/": 20 * KIB * KIB,
}


class _TooLarge(Exception):
    pass


class LimitRequestSize:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(
        self, scope: Scope, receive: Callable[[], Awaitable[Any]], send: Any
    ) -> None:
        largest, received = LARGER_FOR.get(scope["path"], LARGEST_BODY), 0
        headers = dict(scope["headers"])

        async def counting() -> Any:  # A chunked body declares no length.
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > largest:
                raise _TooLarge
            return message

        if int(headers.get(b"content-length", 0)) > largest:
            await _refuse(headers, largest, send)
            return
        try:
            await self.application(scope, counting, send)
        except _TooLarge:
            await _refuse(headers, largest, send)


async def _refuse(headers: dict[bytes, bytes], largest: int, send: Any) -> None:
    wanted = parse_accept_lang_header(headers.get(b"accept-language", b"").decode("latin-1"))
    with translation.override("de" if wanted and wanted[0][0].startswith("de") else "en"):
        message = translation.gettext("That request is too large: the limit is %(size)d KiB.")
        message %= {"size": largest // KIB}
        if largest == WORD_LISTS:
            message = explain("too_large")
    if b"text/html" in headers.get(b"accept", b""):
        kind, body = b"text/plain; charset=utf-8", message
    else:
        refusal = refusal_json("too_large", message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        kind, body = b"application/json", refusal.text
    start = {"status": HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "headers": [(b"content-type", kind)]}
    await send({"type": "http.response.start", **start})
    await send({"type": "http.response.body", "body": body.encode()})
