"""Sends text as a file while it is still being made."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header

PIECES_AT_ONCE = 200


def download(
    request: HttpRequest, pieces: Iterator[str], filename: str, content_type: str
) -> StreamingHttpResponse:
    # ASGI needs an async iterator and WSGI a plain one, or the whole file is buffered first.
    content = _from_a_thread(pieces) if isinstance(request, ASGIRequest) else pieces
    response = StreamingHttpResponse(content, content_type=f"{content_type}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    # GZipMiddleware would pack each chunk by itself, and browsers unpack only the first.
    response["Content-Encoding"] = "identity"
    return response


async def _from_a_thread(pieces: Iterator[str]) -> AsyncIterator[str]:
    next_chunk = sync_to_async(lambda: "".join(islice(pieces, PIECES_AT_ONCE)))
    while chunk := await next_chunk():
        yield chunk
