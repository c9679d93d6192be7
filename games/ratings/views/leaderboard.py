"""The best players of a mode."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.ratings.leaderboards import ranking_of
from games.ratings.standings import RATED_MODES
from games.social.relations import chosen_circle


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
    return render(request, "ratings/ratings.html", context)
