"""A live match on a big screen. Whoever opens it, it shows what a spectator sees."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.matches import sights
from games.matches.sockets.fragments import context_for
from games.matches.views.match import sight_or_404
from games.models import Status
from games.parties import codes


@require_safe
@never_cache
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    context = _context(request, match_id) | {"theme": "dark"}
    return render(request, "parties/match_screen_page.html", context)


@require_safe
@never_cache
def fragment(request: HttpRequest, match_id: str) -> HttpResponse:
    return render(request, "parties/match_screen.html", _context(request, match_id))


def _context(request: HttpRequest, match_id: str) -> dict[str, Any]:
    own = sight_or_404(request, match_id)
    if not own.live:
        raise Http404
    seats = sights.seats_with_match(match_id)
    match = seats[0].match
    stored = sights.last_stored_sight(match) if match.ended else None
    # The code is as good as the invite, so it shows only to those who have that.
    is_invited = own.invite or constant_time_compare(request.GET.get("invite", ""), match.invite)
    kept = match.challenges.filter(declined=False)
    has_room = match.status == Status.OPEN and len(seats) + kept.count() < match.seat_count
    return context_for(sights.sight_of(match, seats, None, stored)) | {
        "code": codes.code_of(match_id) if has_room and match.hosted and is_invited else "",
        "invite": request.GET.get("invite", "") if is_invited else "",
    }
