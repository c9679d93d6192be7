"""One puzzle: its page, the fragment that the page swaps in, and its actions."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.players import current_player, ensure_player
from accounts.preferences import in_force
from games.dictionaries.editions import with_guess_explained
from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from puzzles.models import Puzzle
from puzzles.play import attempts, dares, results
from puzzles.play.views.addresses import not_yet, require_open
from puzzles.play.views.cards import card_of
from puzzles.play.views.result import outcome_of
from puzzles.rules.calendar import last_moment_of
from puzzles.supply import stock


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    puzzle = open_puzzle_or_404(language, day, kind)
    context = _context(request, puzzle)
    if "sender" in context and "outcome" in context and (player := current_player(request)):
        dares.follow_up(puzzle, player, request.GET["from"])  # No move is left to do it.
    return not_yet(request, context["card"]) or render(request, "play/puzzle.html", context)


@require_safe
@never_cache
def fragment(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    context = _context(request, open_puzzle_or_404(language, day, kind))
    return render(request, "play/fragment.html", context)


@require_POST
@answers_refusals
def act(request: HttpRequest, language: str, day: date, kind: str) -> HttpResponse:
    puzzle = open_puzzle_or_404(language, day, kind)
    submission = read_submission(request.body)
    # Before a guest is made, so that noise makes none.
    action = attempts.parse(kind, submission.action)
    player = ensure_player(request)
    sight = attempts.act(
        puzzle,
        player,
        prompt_id=submission.prompt_id,
        request_id=submission.request_id,
        action=action,
        today=in_force.local_today(request),
        zone=in_force.time_zone(request),
    )
    if "from" in request.GET or sight.status == "finished":
        dares.follow_up(puzzle, player, request.GET.get("from", ""))
    return render(request, "play/fragment.html", _context(request, puzzle))


def open_puzzle_or_404(language: str, day: date, kind: str) -> Puzzle:
    require_open(language, day, kind)
    return stock.puzzle_for(language, day, kind)


def _context(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    player, today = current_player(request), in_force.local_today(request)
    sight = attempts.look(puzzle, player, today)
    card = card_of(puzzle, sight)
    view = with_guess_explained(card.view, puzzle.edition)
    sent = dares.sender_of(puzzle, request.GET.get("from", ""), player)
    context: dict[str, Any] = {"card": card, "view": view}
    if sent:
        sender = {"name": dares.name_of(sent.user), "score": sent.score, "time": sent.tie_break}
        context |= {"sender": sender, "query": f"?from={dares.token_of(sent)}"}
    if sight.status == "new" and not sight.late:
        context["begin_by"] = last_moment_of(puzzle.date)
        context["is_past"] = puzzle.date < today
    if player and sight.status != "new":
        context["practice"] = results.practice_of(puzzle, player)
    if player and sight.status == "finished" and not puzzle.withdrawn:
        context["outcome"] = outcome_of(request, puzzle, player, sight, sent)
    return context
