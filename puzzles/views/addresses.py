"""The guard on every daily address, and the short addresses by number."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts.models import Language
from puzzles.models import Kind
from puzzles.rules.calendar import date_of
from puzzles.services import stock


def require_open(language: str, day: date, kind: str = Kind.TOWERS) -> None:
    if language not in Language.values or kind not in Kind.values or not stock.is_open(day):
        raise Http404


@require_safe
def by_number(request: HttpRequest, language: str, number: int, kind: str = "") -> HttpResponse:
    try:
        day = date_of(number)
    except OverflowError:
        raise Http404 from None
    require_open(language, day, kind or Kind.TOWERS)
    return redirect("puzzle", language, day, kind) if kind else redirect("day", language, day)
