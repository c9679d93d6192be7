"""Perfecting a tray: its page, its fragment and its actions."""

from dataclasses import replace
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player
from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from games.rules import codec
from puzzles.models import Kind, Puzzle
from puzzles.play import perfecting
from puzzles.play.content import AttemptSight
from puzzles.play.perfecting import PerfectingSight
from puzzles.play.views.cards import card_of
from puzzles.play.views.puzzle import open_puzzle_or_404


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, language: str, day: date) -> HttpResponse:
    puzzle = open_puzzle_or_404(language, day, Kind.TRAY)
    if sight := perfecting.look(puzzle, current_player(request)):
        return render(request, "play/perfecting.html", _context(puzzle, sight))
    return redirect("puzzle", language, day, Kind.TRAY)


@require_safe
@never_cache
def fragment(request: HttpRequest, language: str, day: date) -> HttpResponse:
    return _fragment(request, open_puzzle_or_404(language, day, Kind.TRAY))


@require_POST
@answers_refusals
def act(request: HttpRequest, language: str, day: date) -> HttpResponse:
    puzzle = open_puzzle_or_404(language, day, Kind.TRAY)
    submission = read_submission(request.body)
    perfecting.act(
        puzzle,
        current_player(request),
        prompt_id=submission.prompt_id,
        request_id=submission.request_id,
        action=perfecting.parse(submission.action),
    )
    return _fragment(request, puzzle)


def _fragment(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    sight = perfecting.look(puzzle, current_player(request))
    if sight is None:
        raise Http404
    return render(request, "play/perfecting_fragment.html", _context(puzzle, sight))


def _context(puzzle: Puzzle, sight: PerfectingSight) -> dict[str, object]:
    run = AttemptSight("playing", None, sight.view, sight.score, sight.steps, crowned=sight.crowned)
    card = replace(card_of(puzzle, run), prompt_id=str(sight.steps))
    return {"card": card, "view": card.view, "line": [codec.dump(step) for step in sight.line]}
