"""The list of a player's matches."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.kit.paging import page_of
from games.matches import lists
from games.matches.clocks import deadlines, vacations

PER_PAGE = 25


@require_safe
@never_cache
def matches(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "matches/list.html")
    deadlines.sweep(player)
    running = page_of(lists.running_seats(player), request, "running")
    past = page_of(lists.past_seats(player), request, size=PER_PAGE)
    sights = lists.sights_for((seat.match_id for seat in running.rows), player)
    context = {
        "running": sights,
        "yet_to_answer": lists.yet_to_answer(sights),
        "on_device": lists.running_on_device(player),
        "running_page": running,
        "past": lists.sights_for((seat.match_id for seat in past.rows), player),
        "page": past,
        "chats_with_news": lists.chats_with_news(player),
        "vacation_days": None if player.is_guest else vacations.days_left(player),
    }
    return render(request, "matches/list.html", context)


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    """The most urgent match that waits for the player."""
    player = current_player(request)
    waiting = lists.awaiting_matches(player) if player else []
    return redirect("match", waiting[0].id) if waiting else redirect("matches")
