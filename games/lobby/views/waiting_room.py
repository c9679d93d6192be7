"""Setting a match up, and its waiting room."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import BotLevel, User
from accounts.players import current_player, ensure_player, named_player
from accounts.preferences import in_force
from accounts.site.in_force import site_settings
from games.kit.errors import Forbidden
from games.kit.refusals import explain
from games.kit.responses import refusals_as_errors, refusals_as_messages
from games.lobby import bot_accounts, challenges, listings, waiting_room
from games.lobby.forms.seating import SeatingForm
from games.lobby.forms.setup import SetupForm
from games.lobby.receipts import once_per_form
from games.matches.sights import MatchSight
from games.matches.views.match import sight_or_404
from games.models import Match, Status
from games.rules.languages import PROFILES
from games.rules.registry import MODES

QUICK_MODE = "stack_spell"


@require_http_methods(["GET", "HEAD", "POST"])
def new_match(request: HttpRequest) -> HttpResponse:
    initial = {
        "mode": request.GET.get("mode"),
        "language": in_force.dictionary_language(request),
        "challenged": request.GET.get("challenge"),
        "opponents": _with_whom(request),
    }
    if initial["opponents"] == "bots":
        player = current_player(request)
        initial["level"] = (
            bot_accounts.level_for(player, QUICK_MODE) if player else BotLevel.BEGINNER.value
        )
    data = request.POST if request.method == "POST" else None
    form = SetupForm(data, player=current_player(request), initial=initial)
    if form.is_valid():
        with refusals_as_errors(form):
            host = named_player(request, form)
            return redirect(once_per_form(request, host, partial(_create, host, form)))
    return render(request, "lobby/new.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, invite: str) -> HttpResponse:
    outside_classes = Match.objects.exclude(group__is_class=True)
    match_id = get_object_or_404(outside_classes, invite=invite, hosted=True).pk
    match = sight_or_404(request, match_id, invited=True)
    return offer_seat(request, match, partial(waiting_room.join, invite=invite))


def offer_seat(
    request: HttpRequest,
    match: MatchSight,
    take: Callable[[str, User], Match],
    back: str = "",
    *,
    on_offer: bool = True,
) -> HttpResponse:
    """Shows the match and asks a guest's name, or seats the player. A refusal leads `back`."""
    if match.viewer:
        return redirect("match", match.id)
    data = request.POST if request.method == "POST" else None
    form = SeatingForm(data, player=current_player(request), taken=[p.name for p in match.players])
    if data is not None and back and match.status != Status.OPEN:
        messages.error(request, explain("called_off" if match.view is None else "seat_taken"))
        return redirect(back)
    if match.status == Status.OPEN and form.is_valid():
        with refusals_as_messages(request):
            # These need no player, so a visitor who is turned away does not become a guest.
            if not on_offer:
                raise Forbidden("not_for_you")
            if match.rated and not request.user.is_authenticated:
                raise Forbidden("rated_needs_account")
            take(match.id, named_player(request, form))
            return redirect("match", match.id)
        return redirect(back or request.path)
    return render(request, "lobby/join.html", {"match": match, "form": form})


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    player, language = ensure_player(request), in_force.dictionary_language(request)
    setup = waiting_room.Setup(
        QUICK_MODE, language, 2, bots=bot_accounts.level_for(player, QUICK_MODE)
    )
    if (mode := MODES.get(request.POST.get("practice", ""))) and mode.practice:
        asked = request.POST.get("language", "")
        setup = waiting_room.Setup(mode.key, asked if asked in PROFILES else language, 1)
    with refusals_as_messages(request):
        return redirect(
            once_per_form(request, player, partial(waiting_room.create_once, player, setup))
        )
    return redirect("matches")


@require_POST
def add_bot(request: HttpRequest, match_id: str) -> HttpResponse:
    def seat_bot(match_id: str, host: User) -> None:
        once_per_form(
            request,
            host,
            partial(waiting_room.add_bot, match_id, host, request.POST.get("level", "")),
        )

    _in_waiting_room(request, match_id, seat_bot)
    return redirect("match", match_id)


@require_POST
def start(request: HttpRequest, match_id: str) -> HttpResponse:
    _in_waiting_room(request, match_id, waiting_room.start_early)
    return redirect("match", match_id)


@require_POST
def leave(request: HttpRequest, match_id: str) -> HttpResponse:
    has_left = _in_waiting_room(request, match_id, waiting_room.leave)
    return redirect("matches") if has_left else redirect("match", match_id)


def _in_waiting_room(
    request: HttpRequest, match_id: str, service: Callable[[str, User], None]
) -> bool:
    sight_or_404(request, match_id)
    player = current_player(request)
    if player is None:
        messages.error(request, explain("not_playing"))
        return False
    with refusals_as_messages(request):
        service(match_id, player)
        return True
    return False


def _with_whom(request: HttpRequest) -> str | None:
    """What the link has settled already."""
    if "lobby" in request.GET and site_settings().lobby:
        return "anyone"
    asked = "friends" if request.GET.get("challenge") else request.GET.get("with")
    return asked if asked in ("friends", "bots") else None


def _create(host: User, form: SetupForm) -> Match:
    if form.audience == "anyone":
        return listings.publish(host, form.setup, form.cleaned_data.get("spread"))
    if other := form.cleaned_data.get("challenged"):
        return challenges.challenge(host, other, form.setup)
    return waiting_room.create_once(host, form.setup)
