"""The list of a player's matches."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.services import deadlines, listings, vacations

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
        "vacation_days": None if player.is_guest else vacations.days_left(player),
    }
    return render(request, "games/list.html", context)


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    """The most urgent match that waits for the player."""
    player = current_player(request)
    waiting = listings.awaiting_matches(player, 1) if player else []
    return redirect("match", waiting[0].id) if waiting else redirect("matches")
