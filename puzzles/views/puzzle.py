"""One puzzle: its page, the fragment that the page swaps in, and its actions."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts import preferences
from accounts.models import Language
from accounts.players import current_player, ensure_player
from games.services.submissions import read_submission
from games.views.refusals import answers_refusals
from puzzles.models import Kind, Puzzle
from puzzles.services import attempts, stock
from puzzles.views.cards import card_of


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
    )
    return _draw(request, puzzle, "puzzles/fragment.html")


def open_puzzle_or_404(language: str, day: date, kind: str) -> Puzzle:
    if language not in Language.values or kind not in Kind.values or not stock.is_open(day):
        raise Http404
    return stock.puzzle_for(language, day, kind)


def _draw(request: HttpRequest, puzzle: Puzzle, template: str) -> HttpResponse:
    card = card_of(puzzle, attempts.look(puzzle, current_player(request)))
    return render(request, template, {"card": card, "view": card.view})
