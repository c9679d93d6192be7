"""A refusal as an HTTP answer."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import ParamSpec

from django.core.exceptions import RequestDataTooBig
from django.http import HttpResponse, JsonResponse, RawPostDataException
from django.utils.translation import gettext

from games.refusals import explain
from games.rules.errors import Illegal, Malformed, Refused
from games.services.errors import Forbidden, Stale, TooLarge, TooMany

P = ParamSpec("P")

_STATUSES = {
    Stale: HTTPStatus.CONFLICT,
    Forbidden: HTTPStatus.FORBIDDEN,
    TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    TooMany: HTTPStatus.TOO_MANY_REQUESTS,
    Illegal: HTTPStatus.UNPROCESSABLE_ENTITY,
}


def refusal_response(refusal: Refused) -> JsonResponse:
    body = {"code": refusal.code, "message": explain(refusal.code, refusal.details)}
    if "cause" in refusal.details:
        body["cause"] = str(refusal.details["cause"])
    return JsonResponse(body, status=_STATUSES.get(type(refusal), HTTPStatus.BAD_REQUEST))


def too_large() -> JsonResponse:
    body = {"code": "too_large", "message": gettext("That request is too large.")}
    return JsonResponse(body, status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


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
