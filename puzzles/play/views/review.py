"""The review of the player's own finished run."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.reviews.reading import Reading
from puzzles.play import attempts, reviews
from puzzles.play.views.cards import card_of
from puzzles.play.views.puzzle import open_puzzle_or_404


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    puzzle, player = open_puzzle_or_404(language, day, kind), current_player(request)
    finished = puzzle.attempts.filter(finished_at__isnull=False)
    attempt = finished.filter(user=player).first() if player else None
    if attempt is None:
        return redirect("puzzle", language, day, kind)
    review, card = reviews.request_review(attempt), card_of(puzzle, attempts.look(puzzle, player))
    context: dict[str, Any] = {"card": card, "edition": card.edition}
    context |= {"percent": review.percent, "failed": review.failed}
    if review.summary:
        context["reading"] = Reading.of(review, request, seat=0)
    return render(request, "reviews/daily.html", context)


urlpatterns = [path("review/", page, name="puzzle_review")]
