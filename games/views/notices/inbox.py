"""The list of a player's notices, and the poll that keeps the navigation true."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.services import notices
from games.services.delivery.wording import worded
from games.services.waiting import Waiting, news_for, waiting_for

PER_PAGE = 25


@require_safe
@never_cache
def notices_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "notices/list.html")
    page = Paginator(notices.listed(player), PER_PAGE).get_page(request.GET.get("page"))
    assert isinstance(page.object_list, QuerySet)
    news = worded(page.object_list, player)
    notices.mark_read([one.notice for one in news])
    return render(request, "notices/list.html", {"news": news, "page": page})


@require_safe
@never_cache
def waiting(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    now = waiting_for(player) if player else Waiting()
    newest = news_for(player).newest_unread if player else None
    return JsonResponse({"turns": now.turns, "stamp": now.stamp, "newest_unread": newest})
