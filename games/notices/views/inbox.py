"""The list of a player's notices, and the poll that keeps the navigation true."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.kit.paging import page_of
from games.notices import inbox
from games.notices.counts import Waiting, news_for, waiting_for
from games.notices.delivery.wording import worded


@require_safe
@never_cache
def notices_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "notices/list.html")
    page = page_of(inbox.listed(player), request)
    news = worded(page.rows, player)
    inbox.mark_read(page.rows)
    return render(request, "notices/list.html", {"news": news, "page": page})


@require_safe
@never_cache
def waiting(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    now = waiting_for(player) if player else Waiting()
    newest = news_for(player).newest_unread if player else None
    return JsonResponse({"turns": now.turns, "stamp": now.stamp, "newest_unread": newest})
