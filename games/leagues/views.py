"""A group's leagues, one league's page and its big screen, and the owner's forms."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from accounts.players import current_player
from accounts.preferences import in_force
from games.groups.access import membership_or_404
from games.kit.paging import page_of
from games.kit.refusals import explain
from games.kit.responses import refusals_as_errors, refusals_as_messages
from games.leagues import entries, organising, progress
from games.leagues.forms import LeagueForm, ResultForm
from games.leagues.tables import Row, Table, table_of
from games.lobby import receipts
from games.models import League, Membership
from games.models.league import Rounds
from games.rules.errors import Malformed
from games.rules.registry import MODES

FORM_METHODS = ["GET", "HEAD", "POST"]


@require_safe
@never_cache
def index(request: HttpRequest, group_id: str) -> HttpResponse:
    own = membership_or_404(request, group_id)
    page = page_of(own.group.leagues.order_by("-created_at", "pk"), request)
    return render(request, "leagues/index.html", {"own": own, "group": own.group, "page": page})


@require_http_methods(FORM_METHODS)
@never_cache
def new(request: HttpRequest, group_id: str) -> HttpResponse:
    own = membership_or_404(request, group_id)
    if not own.is_owner:
        messages.error(request, explain("owner_only"))
        return redirect("leagues", group_id)
    data = request.POST if request.method == "POST" else None
    form = LeagueForm(data, initial={"language": in_force.dictionary_language(request)})
    if form.is_valid():
        rounds, rated = form.cleaned_data["rounds"], form.cleaned_data["rated"]
        request_id = receipts.request_id_of(request)
        with refusals_as_errors(form):
            return redirect(
                organising.create(own, form.setup, rounds, rated=rated, request_id=request_id)
            )
    return render(request, "leagues/new.html", {"group": own.group, "form": form})


@require_safe
@never_cache
def page(request: HttpRequest, league_id: str, *, on_screen: bool = False) -> HttpResponse:
    """With `?since=SEQ` only its changing part, and nothing while that is the league's count."""
    league, own = entries.league_for(league_id, current_player(request))
    since = request.GET.get("since")
    if since == str(league.seq):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    part = f"leagues/{'screen' if on_screen else 'league'}_fragment.html"
    whole = f"leagues/{'screen' if on_screen else 'league'}.html"
    return render(request, whole if since is None else part, _context(league, own))


@require_POST
def change(request: HttpRequest, league_id: str) -> HttpResponse:
    league, own = entries.league_for(league_id, current_player(request))
    with refusals_as_messages(request):
        match request.POST.get("change"):
            case "enter":
                entries.enter(league, own.user)
            case "withdraw":
                entries.withdraw(league, own.user)
            case "take_out":
                _take_out(request, own, league)
            case "cut_short":
                organising.cut_short(own, league)
            case "start":
                organising.start(own, league)
            case "round" if (number := request.POST.get("round", "")[:3]).isdecimal():
                organising.begin_round(own, league, int(number))
            case "open_next":
                league = organising.next_season(own, league)
            case "start_next":
                league = organising.next_season(own, league)
                organising.start(own, league)
            case "delete":
                organising.delete(own, league)
                messages.success(request, gettext("The league is deleted."))
                return redirect("leagues", own.group_id)
            case _:
                raise Malformed("field_invalid", field="change")
        progress.catch_up(league.pk)
    return redirect(league)


@require_http_methods(FORM_METHODS)
@never_cache
def result(request: HttpRequest, league_id: str, pairing_id: int) -> HttpResponse:
    """Members see the pairing and the log of what was entered. Owners get the form."""
    league, own = entries.league_for(league_id, current_player(request))
    game = next((one for one in table_of(league).games if one.fixture.id == pairing_id), None)
    if game is None:
        raise Http404
    pairing, is_undo = league.pairings.get(pk=pairing_id), "undo" in request.POST
    data = request.POST if request.method == "POST" and not is_undo else None
    form = ResultForm(data, game, fewest_wins=MODES[league.mode].fewest_wins)
    if is_undo or form.is_valid():
        with refusals_as_messages(request):
            entered, seen = None if is_undo else form.result, request.POST.get("seen")
            organising.enter_result(own, pairing, entered, seen)
            progress.catch_up(league.pk)
            messages.success(request, gettext("Saved."))
            return redirect(league)
        if not own.is_owner:
            return redirect(league)
    log = page_of(pairing.entries.select_related("user").order_by("-pk"), request)
    context = {"league": league, "own": own, "game": game, "form": form, "page": log}
    return render(request, "leagues/result.html", context)


def _take_out(request: HttpRequest, own: Membership, league: League) -> None:
    players = {str(row.player.id): row.player for row in table_of(league).rows}
    if player := players.get(request.POST.get("member", "")):
        organising.take_out(own, league, User.objects.get(pk=player.id))
        messages.success(request, gettext("%(name)s is withdrawn.") % {"name": player.name})


def _context(league: League, own: Membership) -> dict[str, Any]:
    table, me = table_of(league), own.user_id
    games = [one for one in table.games if not one.fixture.is_decided]
    own_row = next((row for row in table.rows if row.player.id == me), None)
    return {
        "league": league,
        "own": own,
        "table": table,
        "own_row": own_row,
        "own_games": [one for one in games if me in (one.first.id, one.second.id)],
        "others": [row.player for row in table.rows if row != own_row and not row.withdrawn],
        "has_results": any(one.fixture.result for one in table.games),
        "sits_out": league.rounds != Rounds.AT_ONCE and own_row and _sits_out(table, own_row),
        "running": sum(one.fixture.is_running for one in games),
        "next_round": league.rounds_begun + 1 if league.rounds_begun < league.round_count else None,
        "following": League.objects.filter(previous=league).first(),
    }


def _sits_out(table: Table, row: Row) -> bool:
    """They have a bye in this round, or their rival in it has withdrawn."""
    fixtures = (cell.game.fixture for cell in row.cells if cell)
    due = [one for one in fixtures if one.round == table.league.rounds_begun]
    division = next(one for one in table.divisions if row in one.rows)
    has_round = table.league.rounds_begun <= len(division.rounds)
    return has_round and not row.withdrawn and all(one.state == "walkover" for one in due)
