"""Playing a set: its page, the fragment that the page swaps in, its actions, and reporting it."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.names.forms import NicknameForm
from accounts.players import current_player, ensure_player, named_player
from games.kit.errors import Stale
from games.kit.responses import answers_refusals
from games.kit.submissions import read_submission
from puzzles.models import PuzzleSet
from puzzles.play.content import AttemptSight
from puzzles.play.views.cards import undated_card
from puzzles.sets import reports, runs
from puzzles.sets.forms import ReportForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, set_id: str) -> HttpResponse:
    """Whoever has no name yet gives one first, or the maker could not tell the players apart."""
    if not (puzzle_set := runs.playable_set(set_id)):
        return render(request, "sets/gone.html", status=HTTPStatus.NOT_FOUND)
    player = current_player(request)
    context = _context(request, puzzle_set, runs.look(puzzle_set, player))
    if (player and player.has_name) or context["card"].status != "new":
        if request.method == "POST":
            return redirect(puzzle_set)
        return render(request, "sets/play.html", context)
    form = NicknameForm(request.POST if request.method == "POST" else None)
    form.fields["nickname"].help_text = ""
    if not form.is_valid():
        context |= {"form": form, "is_assigned": puzzle_set.assignments.exists()}
        return render(request, "sets/welcome.html", context)
    named_player(request, form)
    return redirect(puzzle_set)


@require_safe
@never_cache
def fragment(request: HttpRequest, set_id: str) -> HttpResponse:
    puzzle_set = runs.playable_or_404(set_id)
    sight = runs.look(puzzle_set, current_player(request))
    return render(request, "sets/fragment.html", _context(request, puzzle_set, sight))


@require_POST
@answers_refusals
def act(request: HttpRequest, set_id: str) -> HttpResponse:
    if not (puzzle_set := runs.playable_set(set_id)):
        raise Stale("set_gone")
    submission = read_submission(request.body)
    action = puzzle_set.rules.parse(submission.action)  # First, so that noise makes no guest.
    is_logged_out = settings.SESSION_COOKIE_NAME in request.COOKIES and not current_player(request)
    if is_logged_out and puzzle_set.assignments.exists():
        raise Stale  # A pupil whose card was replaced would play on as a guest, and never know.
    sight = runs.act(puzzle_set, ensure_player(request), submission, action)
    return render(request, "sets/fragment.html", _context(request, puzzle_set, sight))


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest, set_id: str) -> HttpResponse:
    puzzle_set = runs.playable_or_404(set_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {"form": form, "title": puzzle_set.title, "set_id": set_id}
        return render(request, "sets/report.html", context)
    reports.report(puzzle_set, ensure_player(request), form.cleaned_data["reason"])
    messages.success(request, gettext("Thank you. A moderator will look at this set."))
    return redirect(puzzle_set)


def _context(request: HttpRequest, puzzle_set: PuzzleSet, sight: AttemptSight) -> dict[str, Any]:
    """Never the set itself, which holds the words."""
    url = puzzle_set.get_absolute_url()
    card = undated_card(puzzle_set, sight, title=puzzle_set.title, url=url)
    return {
        "card": card,
        "view": card.view,
        "set_id": puzzle_set.pk,
        "exact": puzzle_set.exact,
        "maker": puzzle_set.maker.display_name,
        "is_maker": puzzle_set.maker == current_player(request),
    }
