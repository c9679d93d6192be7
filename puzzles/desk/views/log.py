"""Everything that was done at the desk."""

from collections.abc import Iterable

from django.contrib.admin.models import LogEntry
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.preferences import in_force
from games.kit.paging import page_of
from puzzles.desk.views.pages import render_page
from puzzles.supply import logbook

PAGE_SIZE = 50


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    shown = page_of(logbook.entries(), request, size=PAGE_SIZE)
    context = {"title": gettext("Log"), "page": shown, "entries": worded(shown.rows)}
    return render_page(request, "log", in_force.dictionary_language(request), context)


def worded(entries: Iterable[LogEntry]) -> list[tuple[LogEntry, str]]:
    return [(entry, logbook.wording(entry)) for entry in entries]
