"""A maker's pages: their sets, the form, and each set's link and results."""

from contextlib import suppress
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, F, Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from accounts.preferences import in_force
from accounts.privacy.downloads import download
from accounts.privacy.export import SEPARATORS
from games.kit.paging import page_of
from games.kit.responses import refusals_as_errors
from games.lobby.receipts import request_id_of
from puzzles.models import Kind, PuzzleSet
from puzzles.sets import making, results
from puzzles.sets.forms import SetForm, WordsForm
from puzzles.sets.reading import MAX_BYTES


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """Those without an account read here what sets are."""
    sets = PuzzleSet.objects.filter(maker=request.user.pk or 0).order_by("-created_at", "pk")
    sets = sets.annotate(players=Count("runs", filter=~Q(runs__user=F("maker"))))
    return render(request, "sets/index.html", {"page": page_of(sets, request)})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new(request: HttpRequest) -> HttpResponse:
    values = {"language": in_force.dictionary_language(request), "kind": Kind.TOWERS, "exact": True}
    if "copy" in request.GET:
        values = SetForm.values_of(_own_or_404(request, request.GET["copy"], playable=True))
    return _edit(request, None, values)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def edit(request: HttpRequest, set_id: str) -> HttpResponse:
    made = _own_or_404(request, set_id, playable=True)
    return _edit(request, made, SetForm.values_of(made))


@require_POST
@login_required
def preview(request: HttpRequest) -> HttpResponse:
    form = WordsForm(request.POST, request.FILES)
    form.is_valid()
    return render(request, "sets/preview.html", {"form": form, "is_live": True})


@require_safe
@never_cache
@login_required
def overview(request: HttpRequest, set_id: str) -> HttpResponse:
    made = _own_or_404(request, set_id)
    context = {"set": made, "grid": results.grid_of(made), "max_rows": results.MAX_ROWS}
    return render(request, "sets/overview.html", context)


@require_safe
@never_cache
@login_required
def results_file(request: HttpRequest, set_id: str) -> HttpResponseBase:
    made = _own_or_404(request, set_id)
    return grid_download(request, results.grid_of(made), made.title)


def grid_download(request: HttpRequest, grid: results.Grid, name: str) -> HttpResponseBase:
    usual = ";" if get_language() == "de" else ","
    separator = SEPARATORS.get(request.GET.get("separator", ""), usual)
    filename = f"{slugify(name, allow_unicode=True) or 'results'}.csv"
    return download(request, results.as_csv(grid, separator), filename, "text/csv")


@require_POST
@login_required
def restart(request: HttpRequest, set_id: str) -> HttpResponse:
    made = _own_or_404(request, set_id, playable=True)
    made.runs.filter(user=made.maker).delete()
    return redirect(made)


@require_POST
@login_required
def delete(request: HttpRequest, set_id: str) -> HttpResponse:
    with suppress(Http404):  # It was sent twice.
        _own_or_404(request, set_id).delete()
        messages.success(request, gettext("The set and its results are deleted."))
    return redirect("sets")


def _own_or_404(request: HttpRequest, set_id: str, *, playable: bool = False) -> PuzzleSet:
    if not set_id.isalnum():
        raise Http404
    sets = PuzzleSet.objects.playable() if playable else PuzzleSet.objects.all()
    return get_object_or_404(sets, pk=set_id, maker=request.user.pk)


def _edit(request: HttpRequest, made: PuzzleSet | None, values: dict[str, object]) -> HttpResponse:
    is_posted = request.method == "POST"
    form = SetForm(request.POST, request.FILES) if is_posted else SetForm(initial=values)
    if form.is_valid():
        with refusals_as_errors(form):
            return _save(request, made, form.draft())
    is_played = made and making.others_runs(made).exists()
    context = {"form": form, "set": made, "is_played": is_played, "max_bytes": MAX_BYTES}
    return render(request, "sets/form.html", context)


def _save(request: HttpRequest, made: PuzzleSet | None, draft: making.Draft) -> HttpResponse:
    request_id = request_id_of(request) and f"{request_id_of(request)} {draft.text}"
    if made is None:
        saved = making.make(cast("User", request.user), draft, request_id)
    elif (saved := making.change(made, draft, request_id)) != made:
        told = gettext("This is a copy with a link of its own. The played set keeps its results.")
        messages.info(request, told)
        if made.assignments.exists():
            told = gettext(
                "Your class still has the old set. Assign this one, and stop assigning the old one."
            )
            messages.warning(request, told)
    for remark in draft.words.left_out:
        messages.info(request, f"{gettext('Left out:')} {remark}")
    return redirect("set_overview", saved.pk)
