"""Searching for players, and following or blocking them."""

from typing import Any

from django.contrib import messages
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.players import current_player
from games.kit.paging import page_of
from games.kit.refusals import explain
from games.kit.responses import go_back, refusals_as_messages
from games.social import relations, search
from games.social.search import SearchForm
from games.social.visibility import seen_by

CHANGES = {
    "follow": relations.follow,
    "unfollow": relations.unfollow,
    "block": relations.block,
    "unblock": relations.unblock,
}


@require_POST
def change(request: HttpRequest, name: str) -> HttpResponse:
    other = get_object_or_404(User.objects.named(name), seen_by(current_player(request)))
    service = CHANGES.get(request.POST.get("change", ""))
    if not request.user.is_authenticated:
        messages.error(request, explain("account_needed"))
    elif service is None:
        messages.error(request, explain("field_invalid", {"field": "change"}))
    else:
        with refusals_as_messages(request):
            service(request.user, other)
    return go_back(request, "search_players")


@require_POST
def unblock(request: HttpRequest, user_id: int) -> HttpResponse:
    """By id, since either of the two may be a guest."""
    player = current_player(request)
    if player and (other := relations.blocked_by(player).filter(pk=user_id).first()):
        relations.unblock(player, other)
    return go_back(request, "search_players")


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    context: dict[str, Any] = {"form": form}
    if form.is_valid() and (text := form.cleaned_data["q"]):
        found = search.search(text, current_player(request))
        context |= {"text": text, "found": found, "is_cut": len(found) == search.MAX_FOUND}
    if player := current_player(request):
        followed = relations.followed_by(player).filter(seen_by(player)).order_by(Lower("username"))
        blocked = relations.blocked_by(player).order_by(Lower("username"))
        context |= {
            "followed": page_of(followed, request, "followed"),
            "blocked": page_of(blocked, request, "blocked"),
            "found_blocked": blocked.filter(pk__in=[one.pk for one in context.get("found", [])]),
        }
    return render(request, "social/search.html", context)
