"""The ways into a party: typing its code, joining it, or setting one up."""

from functools import partial
from http import HTTPStatus

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from accounts.limits import address_of
from accounts.players import current_player, ensure_player, named_player
from accounts.preferences import in_force
from games.kit.refusals import explain
from games.kit.responses import refusals_as_errors
from games.lobby.forms.seating import SeatingForm
from games.lobby.receipts import once_per_form
from games.models import Match, Seat
from games.models.party import JoinCode, Party
from games.parties import classes, codes, hosting, playing, sources
from games.parties.forms import PartyForm
from games.parties.sights import Room
from games.parties.views.room import render_page
from games.rules.party.state import MAX_PLAYERS

MAX_LISTED = 5


@require_safe
@never_cache
def enter_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if code := codes.tidy(typed):
        return redirect("party", code)
    return _ask_for_code(request, typed, explain("not_a_code") if typed else "")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def party(request: HttpRequest, code: str) -> HttpResponse:
    """The screen for its host, the controller for a player, and the way in for anyone else."""
    player = current_player(request)
    found = playing.look_up(code, player, address_of(request))
    if isinstance(found, JoinCode):
        return redirect("join", found.match.invite)
    try:
        if found:
            room = Room.current(found)
            if player and room.is_inside(player):
                return redirect(found) if request.method == "POST" else render_page(request, room)
            return _offer_to_join(request, room)
    except Match.DoesNotExist:  # It was closed just now.
        pass
    if "was_inside" in request.GET:
        messages.info(request, gettext("The party is over, and has been closed."))
        return redirect("enter_code")
    return _ask_for_code(request, code, explain("unknown_code"), HTTPStatus.NOT_FOUND)


@require_http_methods(["GET", "HEAD", "POST"])
def new_party(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    sets = sources.sets_of(player) if player else []
    linked = sources.find_set(request.GET.get("set", ""))
    if linked and linked not in sets:
        sets.insert(0, linked)
    initial = {"words": linked.id if linked else in_force.dictionary_language(request)}
    initial["group"] = request.GET.get("class", "")
    taught = list(classes.taught_by(player)) if player else []
    data = request.POST if request.method == "POST" else None
    form = PartyForm(data, sets, taught, initial=initial)
    if form.is_valid():
        host = ensure_player(request)
        create = partial(
            hosting.create, host, form.language, form.options, form.word_set, form.school_class
        )
        with refusals_as_errors(form):
            return redirect("party", once_per_form(request, host, create).pk)
    return render(request, "parties/new.html", {"form": form, "most": MAX_PLAYERS})


@require_safe
@never_cache
def class_party(request: HttpRequest) -> HttpResponse:
    """The card on a pupil's Today, or nothing."""
    player = current_player(request)
    found = classes.party_for(player) if player and player.is_pupil else None
    return render(request, "parties/today_card.html", {"party": found})


def _offer_to_join(request: HttpRequest, room: Room) -> HttpResponse:
    player = current_player(request)
    seat = room.seat_of(player) if player else None
    barred = room.state.why_barred(seat.number if seat else len(room.seats))
    data = request.POST if request.method == "POST" else None
    form = SeatingForm(data, player=player)
    if not barred and form.is_valid():
        with refusals_as_errors(form):
            playing.join(room.party, named_player(request, form))
            return redirect(room.party)
    context = {"party": room.party, "form": form, "barred": barred and explain(barred)}
    return render(request, "parties/join.html", context)


def _ask_for_code(
    request: HttpRequest, typed: str, problem: str, status: int = HTTPStatus.OK
) -> HttpResponse:
    own = Party.objects.none()
    if player := current_player(request):
        joined = Seat.objects.filter(user=player).values("match")
        own = Party.objects.filter(Q(host=player) | Q(match__in=joined))
    latest = own.order_by("-match__created_at").values(
        "match", "title", "host", "match__created_at"
    )
    context = {"typed": typed[:20], "problem": problem, "own": latest[:MAX_LISTED]}
    return render(request, "parties/code.html", context, status=status)
