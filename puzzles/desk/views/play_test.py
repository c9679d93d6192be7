"""A puzzle played as a player would, off the record: the run lives in the editor's session."""

from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from games.rules import codec
from puzzles.desk.views.pages import puzzle_url
from puzzles.models import Puzzle
from puzzles.play.content import advance, sight_of
from puzzles.play.views.cards import card_of


@dataclass(frozen=True)
class Run:
    """A play-test in progress. The session keeps the latest of each kind of puzzle."""

    stamp: str
    state: Any
    request_ids: tuple[str, ...] = ()


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, pk: int) -> HttpResponse:
    puzzle = get_object_or_404(Puzzle, pk=pk)
    context = _table(request, puzzle) | {"desk_url": puzzle_url(puzzle)}
    return render(request, "desk/play_test.html", context)


@require_safe
def fragment(request: HttpRequest, pk: int) -> HttpResponse:
    puzzle = get_object_or_404(Puzzle, pk=pk)
    return render(request, "play/fragment.html", _table(request, puzzle))


@require_POST
@answers_refusals
def act(request: HttpRequest, pk: int) -> HttpResponse:
    puzzle = get_object_or_404(Puzzle, pk=pk)
    rules, run, submission = puzzle.rules, _run_at(request, puzzle), read_submission(request.body)
    action = rules.parse(submission.action)
    if submission.request_id not in run.request_ids:
        state = rules.load_state(run.state)
        state = advance(puzzle, state, submission.prompt_id, action, timezone.now())
        run = Run(run.stamp, codec.dump(state), (*run.request_ids, submission.request_id))
        request.session[_key(puzzle)] = codec.dump(run)
    return render(request, "play/fragment.html", _table(request, puzzle))


@require_POST
def restart(request: HttpRequest, pk: int) -> HttpResponse:
    request.session.pop(_key(get_object_or_404(Puzzle, pk=pk)), None)
    return redirect("admin:puzzles_puzzle_play", pk)


def _key(puzzle: Puzzle) -> str:
    return f"play_test_{puzzle.kind}"


def _run_at(request: HttpRequest, puzzle: Puzzle) -> Run:
    kept = request.session.get(_key(puzzle))
    if kept and kept["stamp"] == puzzle.stamp:
        return codec.load(Run, kept)
    return Run(puzzle.stamp, codec.dump(puzzle.rules.start()))


def _table(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    rules, run = puzzle.rules, _run_at(request, puzzle)
    sight = sight_of(rules, rules.load_state(run.state), len(run.request_ids))
    url = reverse("admin:puzzles_puzzle_play", args=[puzzle.pk])
    card = replace(card_of(puzzle, sight), url=url)
    return {"card": card, "view": card.view}
