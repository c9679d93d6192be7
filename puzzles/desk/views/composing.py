"""Composing: towers are stored at once, and a tray is a job that the editor watches."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from accounts.preferences import in_force
from games.kit.refusals import explain
from games.kit.responses import refusals_as_errors
from games.rules.languages import PROFILES
from puzzles.desk import curation
from puzzles.desk.composing_forms import FORMS, ComposeForm, TrayForm
from puzzles.desk.forms import DayForm
from puzzles.desk.views.pages import editor_of, puzzle_url, render_page
from puzzles.models import Job, Kind, Puzzle
from puzzles.supply import composing, jobs, shelf


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    form_class = FORMS.get(request.GET.get("kind", Kind.TOWERS))
    if form_class is None:
        raise Http404
    if request.method != "POST":
        return _render(request, form_class(initial=_initial(request, form_class)))
    form, editor = form_class(request.POST), editor_of(request)
    if form.is_valid():
        if form.kind == Kind.TRAY:
            job = jobs.order_tray(form.composition, editor)
            return redirect("admin:puzzles_puzzle_job", job.pk)
        with refusals_as_errors(form):
            puzzle = composing.save_towers(form.composition, editor)
            messages.success(request, gettext("Your towers are saved and approved."))
            return redirect(puzzle_url(puzzle))
    return _render(request, form)


@require_safe
def job_page(request: HttpRequest, pk: int) -> HttpResponse:
    """The progress; then the new tray, or else the form as it was typed and what went wrong."""
    job = get_object_or_404(Job.objects.exclude(words=[]), pk=pk)
    if not job.finished_at:
        context = {"title": gettext("Compose a tray"), "job": job}
        return render_page(request, "waiting", job.language, context)
    if job.failure:
        form = TrayForm(initial=_as_typed(job, job.words, TrayForm))
        return _render(request, form, explain(job.failure))
    puzzle = get_object_or_404(Puzzle, language=job.language, date=job.date, kind=job.kind)
    messages.success(request, gettext("Your tray is saved and approved."))
    return redirect(puzzle_url(puzzle))


def _initial(request: HttpRequest, form_class: type[ComposeForm]) -> dict[str, Any]:
    """A day that was composed before opens with its words, to be amended."""
    form = DayForm(request.GET)
    day = form.cleaned_data["day"] if form.is_valid() else curation.first_free_day()
    language = in_force.dictionary_language(request)
    if request.GET.get("language") in PROFILES:
        language = request.GET["language"]
    theme = request.GET.get("theme", "")
    if "day" in request.GET and (old := shelf.stored(language, day, form_class.kind)):
        has_work = bool(old.composed_of or old.theme or old.note)
        amending = {"replace": has_work, "replaces": old.stamp, "theme": old.theme or theme}
        thread = old.composed_of and old.solutions.get("thread")
        amending["thread"] = thread["spelling"] if thread else ""
        return _as_typed(old, old.composed_of, form_class) | amending
    return {"language": language, "day": day, "theme": theme}


def _as_typed(
    source: Job | Puzzle, words: list[str], form_class: type[ComposeForm]
) -> dict[str, Any]:
    return {
        "language": source.language,
        "day": source.date,
        "theme": source.theme,
        "note": source.note,
        **form_class.fields_for(words),
    }


def _render(request: HttpRequest, form: ComposeForm, failure: str = "") -> HttpResponse:
    towers = form.kind == Kind.TOWERS
    context = {
        "title": gettext("Compose towers") if towers else gettext("Compose a tray"),
        "form": form,
        "failure": failure,
    }
    return render_page(request, "compose", form["language"].value() or "", context)
