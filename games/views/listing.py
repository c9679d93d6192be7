"""The list of a player's matches."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.services import deadlines, listings

PER_PAGE = 25


@require_safe
@never_cache
def matches(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "games/list.html")
    deadlines.sweep(player)
    page = Paginator(listings.past_seats(player), PER_PAGE).get_page(request.GET.get("page"))
    assert isinstance(page.object_list, QuerySet)
    context = {
        "running": listings.running_matches(player),
        "past": listings.sights_for(page.object_list, player),
        "page": page,
    }
    return render(request, "games/list.html", context)
