"""The lobby, with quick pairing."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import current_player, named_player
from accounts.preferences import in_force
from accounts.site.doors import needs_lobby
from games.kit.paging import page_of
from games.kit.refusals import explain_refusal
from games.lobby import listings, pairing
from games.lobby.forms.pairing import PairingForm
from games.lobby.receipts import once_per_form
from games.lobby.views.waiting_room import offer_seat
from games.matches.views.match import sight_or_404
from games.models.offer import Listing
from games.rules.errors import Refused


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@needs_lobby
def page(request: HttpRequest) -> HttpResponse:
    initial = {
        "language": in_force.dictionary_language(request),
        "rated": "None",
    }
    data = request.POST if request.method == "POST" else None
    form = PairingForm(data, player=current_player(request), initial=initial)
    if form.is_valid():
        player = named_player(request, form)
        meet = partial(pairing.pair, player, form.setup, either=form.takes_either)
        try:
            return redirect(once_per_form(request, player, meet))
        except Refused as refusal:
            if refusal.code == "name_taken":  # Asks for another nickname.
                with_name = request.POST.dict() | {"nickname": player.nickname}
                form = PairingForm(with_name, player=player, taken=[player.nickname])
            else:
                form.add_error(None, explain_refusal(refusal))
    return render(request, "lobby/lobby.html", {"form": form, **_lobby(request)})


@require_safe
@never_cache
@needs_lobby
def fragment(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/open_matches.html", _lobby(request))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@needs_lobby
def take_seat(request: HttpRequest, match_id: str) -> HttpResponse:
    listing = Listing.objects.filter(match=match_id).first()
    match = sight_or_404(request, match_id)
    if listing:
        match = listings.as_offered(match, listing, current_player(request))
    return offer_seat(request, match, listings.take_seat, "lobby", on_offer=bool(listing))


def _lobby(request: HttpRequest) -> dict[str, Any]:
    player = current_player(request)
    version = listings.version()  # First, so that it is never newer than the list.
    page = page_of(listings.listings_for(player), request)
    return {
        "version": version,
        "own": listings.own_matches(player),
        "entries": listings.entries_of(page.rows, player),
        "page": page,
        "has_name": player is not None and player.has_name,
    }
