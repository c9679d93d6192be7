"""Searching for players, beside those whom one follows or blocks."""

from typing import Any

from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.forms.search import SearchForm
from games.kit.paging import page_of
from games.services import player_search, relations


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    context: dict[str, Any] = {"form": form}
    if form.is_valid() and (text := form.cleaned_data["q"]):
        found = player_search.search(text)
        context |= {"text": text, "found": found, "is_cut": len(found) == player_search.MOST_FOUND}
    if player := current_player(request):
        followed = relations.followed_by(player).order_by(Lower("username"))
        blocked = relations.blocked_by(player).order_by(Lower("username"))
        context |= {
            "followed": page_of(followed, request, "followed"),
            "blocked": page_of(blocked, request, "blocked"),
            "found_blocked": blocked.filter(pk__in=[one.pk for one in context.get("found", [])]),
        }
    return render(request, "people/search.html", context)
