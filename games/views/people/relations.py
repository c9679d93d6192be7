from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.players import current_player
from games.refusals import explain
from games.rules.errors import Refused
from games.services import relations
from games.views.people.back import go_back

CHANGES = {
    "follow": relations.follow,
    "unfollow": relations.unfollow,
    "block": relations.block,
    "unblock": relations.unblock,
}


@require_POST
def change(request: HttpRequest, name: str) -> HttpResponse:
    other = get_object_or_404(User.objects.named(name))
    service = CHANGES.get(request.POST.get("change", ""))
    if not request.user.is_authenticated:
        messages.error(request, explain("account_needed"))
    elif service is None:
        messages.error(request, explain("field_invalid", {"field": "change"}))
    else:
        try:
            service(request.user, other)
        except Refused as refusal:
            messages.error(request, explain(refusal.code, refusal.details))
    return go_back(request, "search_players")


@require_POST
def unblock(request: HttpRequest, user_id: int) -> HttpResponse:
    """By id, since either of the two may be a guest."""
    player = current_player(request)
    if player and (other := relations.blocked_by(player).filter(pk=user_id).first()):
        relations.unblock(player, other)
    return go_back(request, "search_players")
