"""Takes secrets out of what is logged. Libraries quote all sorts of things in their errors."""

import os
import re
from collections.abc import Iterator
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest

HIDDEN = "[hidden]"
SHORTEST_PASSWORD = 4
SHORTEST_TOKEN = 16
"""Longer than a match's id or a cookie with a language, which help to find a fault."""

_PASSWORD_IN_URL = re.compile(r"(://[^\s/:@]*:)(\S+)(?=@)")
# Each keeps its first group.
_PATTERNS = (
    _PASSWORD_IN_URL,
    re.compile(r"(\bBearer )[\w.~+/=-]+"),
    # Invites, links in mail and push subscriptions are all paths.
    re.compile(r"""(\b(?:https?|wss?)://[^\s/]+/|\bwith url: /)[^\s'"]+"""),
    # PostgreSQL quotes the row or statement that it refused, which may be a match's state.
    re.compile(r"((?:\n|\\n)(?:DETAIL|CONTEXT|LINE \d+): ).*"),
)


def without_secrets(text: str, request: HttpRequest | None) -> str:
    known = {one for one in _configured() if len(one) >= SHORTEST_PASSWORD}
    if request:
        known |= {one for one in _sent_with(request) if len(one) >= SHORTEST_TOKEN}
    for secret in sorted(known, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    for pattern in _PATTERNS:
        text = pattern.sub(rf"\1{HIDDEN}", text)
    return text


def _configured() -> Iterator[str]:
    yield from map(str, [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
    yield os.environ.get("PGPASSWORD", "")
    for url in (settings.DATABASE_URL, settings.REDIS_URL, settings.EMAIL_URL):
        if found := _PASSWORD_IN_URL.search(url):
            yield from (found[2], unquote(found[2]))


def _sent_with(request: HttpRequest) -> Iterator[str]:
    yield from request.COOKIES.values()
    yield request.headers.get("Authorization", "").rpartition(" ")[2]
    yield from request.path.split("/")
