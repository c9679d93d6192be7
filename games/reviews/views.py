"""The review of a finished match, and the text of its deal."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.matches import access
from games.matches.sights import MatchSight
from games.matches.stored_sights import restored
from games.matches.views.match import sight_or_404
from games.models import Match, Move
from games.models.review import Review
from games.reviews import jobs
from games.reviews.reading import Reading

# At these steps the mode's board shows the table in play. At the others it shows only its pieces.
_IN_MID_PLAY = ("stone", "challenge")


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    match = sight_or_404(request, match_id)
    review = jobs.request_review(Match.objects.get(pk=match_id)) if match.ended_at else None
    if review is None:
        return redirect("match", match_id)
    context: dict[str, Any] = {"match": match, "edition": match.edition}
    context |= {"percent": review.percent, "failed": review.failed}
    if review.summary:
        reading = Reading.of(review, request, match.seat)
        context |= {"reading": reading, "then": _as_it_stood(match, reading), "deal": review.deal}
    return render(request, "reviews/match.html", context)


@require_safe
@never_cache
def deal(request: HttpRequest, match_id: str) -> HttpResponse:
    visible = access.visible_to(current_player(request), "match__")
    text = get_object_or_404(Review, visible, match=match_id).deal
    if not text:
        raise Http404
    response = HttpResponse(text, content_type="text/plain; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{match_id}.txt"))
    return response


def _as_it_stood(match: MatchSight, reading: Reading) -> MatchSight:
    """A spectator's sight at the step. Nothing in it is live: no clock, prompt or presence."""
    step, shown = reading.step, reading.shown
    sight = Move.objects.get(match=match.id, number=step["move"]).sight
    assert sight
    assert match.view
    sight = restored(sight, match.view)
    # A word is drawn as if it lay open, and no earlier word's tiles fly off.
    drawing: dict[str, Any] = {"pending_word": shown.haul if shown else None, "turns": []}
    gone = {seat for departure in sight["departures"] for seat in departure["seats"]}
    return replace(
        match,
        options=match.options | {"pace": "correspondence"},
        view=sight["view"] | drawing | {"deadline": None, "starts_at": None, "waiting_for": []},
        prompt=None,
        ended_at=None if step["kind"] in _IN_MID_PLAY else match.ended_at,
        players=tuple(
            replace(one, score=step["scores"][one.seat], left=one.left if one.seat in gone else "")
            for one in match.players
        ),
    )
