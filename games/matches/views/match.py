"""One match: its page, the fragment that the page swaps in, and its actions."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player
from games.dictionaries.editions import with_guess_explained
from games.kit.errors import Forbidden
from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from games.matches import arrivals, deadlines, play, sights
from games.matches.signals import match_seen
from games.models import Match


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    return _render(request, sight_or_404(request, match_id), "matches/match.html")


@require_safe
@never_cache
def fragment(request: HttpRequest, match_id: str) -> HttpResponse:
    return _render(request, sight_or_404(request, match_id), "matches/fragment.html")


@require_POST
@answers_refusals
def act(request: HttpRequest, match_id: str) -> HttpResponse:
    submission = read_submission(request.body)
    player = current_player(request)
    if player is None:
        raise Forbidden("not_playing")
    try:
        referee = play.act(match_id, player, submission)
    except Match.DoesNotExist:
        raise Http404 from None
    match = sights.look_after(referee, player) if referee else sight_or_404(request, match_id)
    return _render(request, match, "matches/fragment.html")


def sight_or_404(
    request: HttpRequest, match_id: str, *, invited: bool = False
) -> sights.MatchSight:
    try:
        return sights.look(match_id, current_player(request), invited=invited)
    except Match.DoesNotExist:
        raise Http404 from None


def _render(request: HttpRequest, match: sights.MatchSight, template: str) -> HttpResponse:
    if match.viewer and (player := current_player(request)):
        match = arrivals.visit(match, player)
        if match.ended_at:
            deadlines.sweep(player)  # The result links to the rematch and to the next turn.
        if match.ended_at or match.viewer in match.leavers or not match.live:
            match_seen.send(Match, match_id=match.id, user=player)
    view = with_guess_explained(match.view, match.edition)
    return render(request, template, {"match": match, "view": view, "prompt": match.prompt})
