"""Inside a party: its page, the fragment that the page swaps in, and its actions."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.players import current_player
from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from games.matches.answer_queue import arrival_of
from games.matches.views.match import awaits_push, has_already, only_seq
from games.models import Match
from games.models.party import Party
from games.parties import hosting, playing
from games.parties.fragments import fragment_for
from games.parties.sights import Room

PartyView = Callable[[HttpRequest, Party, User], HttpResponse]


def for_members(view: PartyView) -> Callable[[HttpRequest, str], HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, code: str) -> HttpResponse:
        player = current_player(request)
        party = playing.own_party(code, player)
        if party is None or player is None:
            raise Http404
        try:
            return view(request, party, player)
        except Match.DoesNotExist:  # It was closed just now.
            raise Http404 from None

    return guarded


def render_page(request: HttpRequest, room: Room) -> HttpResponse:
    player = current_player(request)
    assert player
    seat = room.seat_of(player)
    _, context = fragment_for(room, seat)
    if seat:
        return render(request, "parties/phone_page.html", context)
    return render(request, "parties/screen_page.html", context | {"theme": "dark"})


@require_safe
@never_cache
@for_members
def fragment(request: HttpRequest, party: Party, player: User) -> HttpResponse:
    room = Room.current(party)
    seat = room.seat_of(player)
    if has_already(request, seq := (seat or room.match).seq, "player" if seat else "host"):
        return only_seq(seq)
    return render(request, *fragment_for(room, seat))


@require_POST
@answers_refusals
@for_members
def act(request: HttpRequest, party: Party, player: User) -> HttpResponse:
    referee = playing.act(party, player, read_submission(request.body), arrival_of(request))
    room = Room.current(party, referee)
    seat = room.seat_of(player)
    if awaits_push(request):
        return only_seq((seat or room.match).seq)
    return render(request, *fragment_for(room, seat))


@require_POST
@for_members
def leave(request: HttpRequest, party: Party, player: User) -> HttpResponse:
    """If the host does, the party is deleted."""
    if party.host_id == player.pk:
        hosting.close(party.code)
    else:
        playing.leave(party.code, player)
    return redirect("today" if player.is_pupil else "enter_code")
