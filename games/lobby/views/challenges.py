"""Accepting and declining a challenge, and asking for a rematch."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.players import current_player
from games.kit.refusals import explain
from games.kit.responses import go_back, refusals_as_messages
from games.lobby import challenges, rematches
from games.lobby.receipts import once_per_form
from games.matches import access
from games.models import Match


@require_POST
def accept(request: HttpRequest, match_id: str) -> HttpResponse:
    return _enter(request, match_id, challenges.accept)


@require_POST
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    return _enter(request, match_id, rematches.rematch)


@require_POST
def decline(request: HttpRequest, match_id: str) -> HttpResponse:
    player = current_player(request)
    get_object_or_404(access.matches_for(player), pk=match_id)
    if player:
        challenges.decline(match_id, player)
    return go_back(request, "matches")


def _enter(
    request: HttpRequest, match_id: str, service: Callable[[str, User], Match]
) -> HttpResponse:
    player = current_player(request)
    match = get_object_or_404(access.matches_for(player), pk=match_id)
    if player is None:
        messages.error(request, explain("not_playing"))
        return redirect(match)
    with refusals_as_messages(request):
        return redirect(once_per_form(request, player, lambda: service(match_id, player)))
    return redirect(match)
