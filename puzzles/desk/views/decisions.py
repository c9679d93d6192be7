"""The buttons of the calendar and of a puzzle's page."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST

from games.kit.refusals import explain_refusal
from games.rules.errors import Illegal
from puzzles.desk import curation, planning
from puzzles.desk.forms import DayForm, MonthForm, ThemeForm
from puzzles.desk.views.pages import calendar_url, editor_of, puzzle_url, render_page
from puzzles.models import Puzzle

FAR_OFF = timedelta(days=180)


@require_POST
def for_puzzle(request: HttpRequest, pk: int) -> HttpResponse:
    puzzle = get_object_or_404(Puzzle, pk=pk)
    with _reporting(request):
        if request.POST.get("stamp") != puzzle.stamp:
            raise Illegal("changed")
        if question := _question_about_swap(request, puzzle):
            return question
        _save_typed_texts(request, puzzle)
        following = planning.next_to_review(puzzle)  # Before approving clears its flag.
        if news := _decide(request, puzzle):
            messages.success(request, f"{_name(puzzle)}: {news}")
        if request.POST["action"] == "approve":
            if following:
                return redirect(puzzle_url(following))
            messages.success(request, gettext("The coming week is reviewed in this language."))
            return redirect(calendar_url(puzzle.language, puzzle.date))
    return redirect(puzzle_url(puzzle))


@require_POST
def for_month(request: HttpRequest) -> HttpResponse:
    form, editor = MonthForm(request.POST), editor_of(request)
    if not form.is_valid():
        raise BadRequest
    language, month = form.cleaned_data["language"], form.cleaned_data["month"]
    match action := request.POST.get("action"):
        case "fill":
            curation.fill_days(language, planning.days_of(month), editor)
        case "require_approval" | "waive_approval":
            curation.require_approval(language, editor, required=action == "require_approval")
        case "approve" | "reject" | "swap":
            with _reporting(request):
                _decide_many(request, action, _selected(request, language, month))
        case _:
            raise BadRequest
    return redirect(calendar_url(language, month))


def _question_about_swap(request: HttpRequest, puzzle: Puzzle) -> HttpResponse | None:
    """A date so far off is more often a slip in the year than a plan."""
    if request.POST.get("action") != "swap" or "confirmed" in request.POST:
        return None
    day = _cleaned(DayForm(request.POST))["day"]
    if day - max(puzzle.date, curation.first_free_day()) <= FAR_OFF:
        return None
    context = {"title": gettext("Swap dates"), "puzzle": puzzle, "day": day}
    return render_page(request, "far_swap", puzzle.language, context)


def _save_typed_texts(request: HttpRequest, puzzle: Puzzle) -> None:
    """Approving and rejecting send the theme's form too."""
    form = ThemeForm(request.POST)
    is_sent = request.POST.get("action") in ("approve", "reject") and "theme" in request.POST
    if is_sent and form.has_changed():
        curation.describe(puzzle, editor=editor_of(request), **_cleaned(form))


def _decide(request: HttpRequest, puzzle: Puzzle) -> str:
    """Returns what to tell the editor."""
    editor = editor_of(request)
    match request.POST.get("action"):
        case "approve":
            curation.approve(puzzle, editor)
            return gettext("Approved")
        case "reject":
            curation.reject(puzzle, editor)
            return ""
        case "swap":
            curation.swap(puzzle, _cleaned(DayForm(request.POST))["day"], editor)
            return gettext("Moved")
        case "describe":
            curation.describe(puzzle, editor=editor, **_cleaned(ThemeForm(request.POST)))
            return gettext("Theme and note changed")
        case "thread":
            curation.change_thread(puzzle, request.POST.get("thread", ""), editor)
            return gettext("Thread changed")
        case "withdraw":
            curation.withdraw(puzzle, editor)
            return gettext("Withdrawn")
        case "restore":
            curation.restore(puzzle, editor)
            return gettext("Restored")
    raise BadRequest


def _selected(request: HttpRequest, language: str, month: date) -> list[Puzzle]:
    stamps = set(request.POST.getlist("stamp"))
    if not stamps:
        raise ValidationError(gettext("Select some puzzles first."))
    of_month = Puzzle.objects.filter(language=language, date__in=planning.days_of(month))
    puzzles = [puzzle for puzzle in of_month.order_by("date", "kind") if puzzle.stamp in stamps]
    if len(puzzles) < len(stamps):
        raise Illegal("selection_changed")
    return puzzles


def _decide_many(request: HttpRequest, action: str, puzzles: list[Puzzle]) -> None:
    editor, done = editor_of(request), 0
    if action == "swap":
        curation.swap_halves(puzzles, editor)
        messages.success(request, gettext("The dates are swapped."))
        return
    for puzzle in puzzles:
        with _reporting(request, f"{_name(puzzle)}: "):
            (curation.approve if action == "approve" else curation.reject)(puzzle, editor)
            done += 1
    if done:
        approved = ngettext("%(count)s puzzle approved.", "%(count)s puzzles approved.", done)
        rejected = ngettext("%(count)s puzzle rejected.", "%(count)s puzzles rejected.", done)
        messages.success(request, (approved if action == "approve" else rejected) % {"count": done})


def _name(puzzle: Puzzle) -> str:
    return f"{puzzle.get_kind_display()}, {date_format(puzzle.date, 'MONTH_DAY_FORMAT')}"


def _cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise ValidationError([f"{one.label}: {error}" for one in form for error in one.errors])
    return form.cleaned_data


@contextmanager
def _reporting(request: HttpRequest, prefix: str = "") -> Iterator[None]:
    try:
        yield
    except Illegal as refusal:
        messages.error(request, prefix + explain_refusal(refusal))
    except ValidationError as error:
        messages.error(request, prefix + " ".join(error.messages))
