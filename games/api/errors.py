"""Every failure as {"code", "message"}."""

from http import HTTPStatus

from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from accounts.limit_middleware import too_many_requests
from accounts.limits import LimitReached
from games.api.shapes import Error
from games.kit.responses import refusal_response, too_large
from games.rules.errors import Malformed, Refused

FAILURES = {frozenset({400, 401, 403, 404, 409, 413, 422, 429, 503}): Error}


def answer_errors(api: NinjaAPI) -> None:
    def answer(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
        match error:
            case Refused():
                return refusal_response(error)
            case LimitReached():
                return too_many_requests(request, error)
            case AuthenticationError():
                return _unauthorized()
            case ValidationError():
                return refusal_response(_first_problem(error))
            case RequestDataTooBig():
                return too_large()
            case HttpError(__cause__=Refused() as refusal):  # From the parser.
                return refusal_response(refusal)
            case HttpError():
                return refusal_response(Malformed("unreadable"))
            case _:
                return not_found(request)

    for kind in (
        *(Refused, LimitReached, AuthenticationError, ValidationError, RequestDataTooBig),
        *(HttpError, Http404, ObjectDoesNotExist),
    ):
        api.add_exception_handler(kind, answer)


@csrf_exempt
def not_found(request: HttpRequest) -> HttpResponse:
    return refusal_response(Refused("not_found"), HTTPStatus.NOT_FOUND)


def _unauthorized() -> HttpResponse:
    response = refusal_response(Refused("unauthorized"), HTTPStatus.UNAUTHORIZED)
    response["WWW-Authenticate"] = "Bearer"
    return response


def _first_problem(error: ValidationError) -> Malformed:
    problem = error.errors[0]
    source, *path = problem["loc"]
    field = path[1:] if source == "body" else path  # After "body" comes the argument's name.
    if not field:
        return Malformed("unreadable")
    code = "field_missing" if problem["type"] == "missing" else "field_invalid"
    return Malformed(code, field=str(field[0]))
