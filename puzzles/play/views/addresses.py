"""The guard on every daily address, and the short addresses by number."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.preferences import in_force
from games.rules.languages import PROFILES
from puzzles.models import Kind
from puzzles.play.views.cards import Card
from puzzles.rules.calendar import ONE_DAY, date_of, end_of
from puzzles.supply import stock


def require_open(language: str, day: date, kind: str = Kind.TOWERS) -> None:
    if language not in PROFILES or kind not in Kind.values or not stock.is_open(day):
        raise Http404


def not_yet(request: HttpRequest, *cards: Card) -> HttpResponse | None:
    """The page for a date that the player's zone has yet to reach, unless they have begun it."""
    today, day = in_force.local_today(request), cards[0].date
    if day is None or day <= today or any(card.status != "new" for card in cards):
        return None
    opens_at = end_of(day - ONE_DAY, in_force.time_zone(request))
    context = {"card": cards[0], "today": today, "opens_at": opens_at}
    return render(request, "play/not_yet.html", context)


@require_safe
def by_number(request: HttpRequest, language: str, number: int, kind: str = "") -> HttpResponse:
    try:
        day = date_of(number)
    except OverflowError:
        raise Http404 from None
    require_open(language, day, kind or Kind.TOWERS)
    return redirect("puzzle", language, day, kind) if kind else redirect("day", language, day)
