"""One match: its page, the fragment that the page swaps in, and its actions."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player
from games.kit.errors import Forbidden
from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from games.matches import arrivals, play, sights
from games.matches.answer_queue import arrival_of
from games.matches.clocks import deadlines
from games.matches.signals import match_seen
from games.matches.sockets import fragments
from games.models import Match


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    return _render(request, sight_or_404(request, match_id), "matches/match.html")


@require_safe
@never_cache
def fragment(request: HttpRequest, match_id: str) -> HttpResponse:
    match = _show(request, sight_or_404(request, match_id))
    if has_already(request, match.seq, "player" if match.viewer else "spectator"):
        return only_seq(match.seq)
    return render(request, "matches/fragment.html", fragments.context_for(match))


@require_POST
@answers_refusals
def act(request: HttpRequest, match_id: str) -> HttpResponse:
    submission = read_submission(request.body)
    player = current_player(request)
    if player is None:
        raise Forbidden("not_playing")
    try:
        referee = play.act(match_id, player, submission, arrival_of(request))
    except Match.DoesNotExist:
        raise Http404 from None
    if referee and awaits_push(request) and (seat := referee.seat_of(player)):
        return only_seq(seat.seq)
    match = sights.look_after(referee, player) if referee else sight_or_404(request, match_id)
    return _render(request, match, "matches/fragment.html")


def awaits_push(request: HttpRequest) -> bool:
    """The page's socket is up, and will bring the fragment."""
    return request.headers.get("Prefer") == "return=minimal"


def has_already(request: HttpRequest, seq: int, viewer: str) -> bool:
    """The page shows this very fragment."""
    return request.headers.get("X-Has") == f"{seq} {viewer}"


def only_seq(seq: int) -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"X-Seq": seq})


def sight_or_404(
    request: HttpRequest, match_id: str, *, invited: bool = False
) -> sights.MatchSight:
    try:
        return sights.look(match_id, current_player(request), invited=invited)
    except Match.DoesNotExist:
        raise Http404 from None


def _render(request: HttpRequest, match: sights.MatchSight, template: str) -> HttpResponse:
    return render(request, template, fragments.context_for(_show(request, match)))


def _show(request: HttpRequest, match: sights.MatchSight) -> sights.MatchSight:
    """Notes that the player has seen the match. Returns it as it stands afterwards."""
    if match.viewer and (player := current_player(request)):
        match = arrivals.visit(match, player)
        if match.ended_at:
            deadlines.sweep(player)  # The result links to the rematch and to the next turn.
        if match.ended_at or match.viewer in match.leavers or not match.live:
            match_seen.send(Match, match_id=match.id, user=player)
    return match
