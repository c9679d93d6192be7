"""Setting a match up for one device. It is then played on the usual page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import limits
from accounts.players import current_player, ensure_player
from accounts.preferences import in_force
from games.kit.responses import refusals_as_errors
from games.lobby.receipts import once_per_form
from games.one_device import tables
from games.one_device.forms import NAME_FIELDS, OneDeviceForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    form = OneDeviceForm(request.POST if request.method == "POST" else None, _as_last_time(request))
    if form.is_valid():
        owner = ensure_player(request)
        limits.count(limits.NEW_GUESTS, limits.address_of(request))
        with refusals_as_errors(form):
            return redirect(
                once_per_form(request, owner, lambda: tables.start(owner, form.names, form.setup))
            )
    return render(request, "one_device/new.html", {"form": form})


def _as_last_time(request: HttpRequest) -> dict[str, Any]:
    """The same people, and the next of them to begin."""
    player, language = current_player(request), in_force.dictionary_language(request)
    if not (last := player and player.device_matches.order_by("created_at").last()):
        return {"language": language}
    first, *others = last.seats.values_list("user__nickname", flat=True)
    names = dict(zip(NAME_FIELDS, [*others, first], strict=False))
    return {"language": last.language, "mode": last.mode, **names}
