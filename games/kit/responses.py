"""HTTP answers that every feature gives: a refusal, and the way back to the last page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from http import HTTPStatus
from typing import ParamSpec

from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse, RawPostDataException
from django.shortcuts import redirect
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.refusal_json import refusal_json
from games.kit.errors import Forbidden, Stale, TooLarge, TooMany
from games.kit.refusals import explain, explain_refusal
from games.rules.errors import Illegal, Malformed, Refused

P = ParamSpec("P")

_STATUSES = {
    Stale: HTTPStatus.CONFLICT,
    Forbidden: HTTPStatus.FORBIDDEN,
    TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    TooMany: HTTPStatus.TOO_MANY_REQUESTS,
    Illegal: HTTPStatus.UNPROCESSABLE_ENTITY,
}


def refusal_response(refusal: Refused, status: HTTPStatus | None = None) -> JsonResponse:
    """The status follows from the refusal's class, unless it is given."""
    status = status or _STATUSES.get(type(refusal), HTTPStatus.BAD_REQUEST)
    cause = str(refusal.details.get("cause", refusal.code))
    more = {} if cause == refusal.code else {"cause": cause}
    return refusal_json(refusal.code, explain_refusal(refusal), status, **more)


def too_large() -> JsonResponse:
    return refusal_json("too_large", explain("request_too_large"), _STATUSES[TooLarge])


def answers_refusals(view: Callable[P, HttpResponse]) -> Callable[P, HttpResponse]:
    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(*args, **kwargs)
        except Refused as refusal:
            return refusal_response(refusal)
        except RawPostDataException:  # A multipart form, which the CSRF check has used up.
            return refusal_response(Malformed("unreadable"))
        except RequestDataTooBig:
            return too_large()

    return guarded


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """For forms that lead back to their page: a refusal ends the block and is shown there."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, explain_refusal(refusal))


@contextmanager
def refusals_as_errors(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """For forms that are drawn again: a refusal ends the block and becomes the form's error."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, explain_refusal(refusal))


def go_back(request: HttpRequest, otherwise: str) -> HttpResponse:
    """To the page of this site that the form names."""
    path = request.POST.get("next", "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return redirect(iri_to_uri(path) if is_ours else otherwise)
