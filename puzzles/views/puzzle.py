"""One puzzle: its page, the fragment that the page swaps in, and its actions."""

from dataclasses import replace
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts import preferences
from accounts.players import current_player, ensure_player
from games.services.submissions import read_submission
from games.views.refusals import answers_refusals
from puzzles.models import Puzzle
from puzzles.services import attempts, stock
from puzzles.services.streaks import is_on_time
from puzzles.views.addresses import require_open
from puzzles.views.cards import card_of
from puzzles.views.outcomes import outcome_of


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    return _draw(request, open_puzzle_or_404(language, day, kind), "puzzles/puzzle.html")


@require_safe
@never_cache
def fragment(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    return _draw(request, open_puzzle_or_404(language, day, kind), "puzzles/fragment.html")


@require_POST
@answers_refusals
def act(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    puzzle = open_puzzle_or_404(language, day, kind)
    submission = read_submission(request.body)
    # Before a guest is made, so that noise makes none.
    action = attempts.parse(kind, submission.action)
    attempts.act(
        puzzle,
        ensure_player(request),
        prompt_id=submission.prompt_id,
        request_id=submission.request_id,
        action=action,
        today=preferences.local_today(request),
        zone=preferences.time_zone(request),
    )
    return _draw(request, puzzle, "puzzles/fragment.html")


def open_puzzle_or_404(language: str, day: date, kind: str) -> Puzzle:
    require_open(language, day, kind)
    return stock.puzzle_for(language, day, kind)


def _draw(request: HttpRequest, puzzle: Puzzle, template: str) -> HttpResponse:
    player = current_player(request)
    sight = attempts.look(puzzle, player)
    if sight.status == "new":
        today = preferences.local_today(request)
        sight = replace(sight, late=sight.late or not is_on_time(player, puzzle.date, today))
    card = card_of(puzzle, sight)
    context: dict[str, object] = {"card": card, "view": card.view}
    if player and sight.status == "finished" and not puzzle.withdrawn:
        context["outcome"] = outcome_of(request, puzzle, player, sight)
    return render(request, template, context)
