"""The best players of a mode."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from games.services.rankings import circle_of, ranking_of
from games.services.ratings import RATED_MODES


@require_safe
@never_cache
def page(request: HttpRequest, mode: str = RATED_MODES[0]) -> HttpResponse:
    if mode not in RATED_MODES:
        raise Http404
    viewer, circle = request.user if request.user.is_authenticated else None, chosen_circle(request)
    context = {
        "mode": mode,
        "modes": RATED_MODES,
        "following": circle is not None,
        "ranking": ranking_of(mode, viewer, circle),
    }
    return render(request, "players/ratings.html", context)


def chosen_circle(request: HttpRequest) -> QuerySet[User] | None:
    """What the switch in players/circle.html asks for. None is everyone."""
    if request.user.is_authenticated and request.GET.get("following"):
        return circle_of(request.user)
    return None
