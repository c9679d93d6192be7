"""Worksheets, of a set or of a past day."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from accounts.preferences import in_force
from games.dictionaries.editions import dictionary_of
from games.rules.stack_spell.finder import find_words
from games.rules.typed_words import spelling_of
from puzzles.models import Kind, Puzzle
from puzzles.play import attempts
from puzzles.play.views.puzzle import open_puzzle_or_404
from puzzles.rules.calendar import ONE_DAY, oldest_date
from puzzles.rules.sets import Entry
from puzzles.sets import runs
from puzzles.sets.worksheets import pages_of

MAX_TRAY_ANSWERS = 60
TRAY_LINES = 24


@require_safe
@never_cache
def of_set(request: HttpRequest, set_id: str) -> HttpResponse:
    """A tray's words print as towers, which would tell its players too much."""
    made = runs.playable_or_404(set_id)
    is_maker = made.maker == current_player(request)
    if made.kind == Kind.TRAY and not is_maker:
        raise Http404
    back = reverse("set_overview" if is_maker else "set", args=[made.pk])
    about = {"title": made.title, "language": made.language, "back": back}
    return _sheet(request, made.entries, about, may_know=is_maker)


@require_safe
@never_cache
def of_day(request: HttpRequest, language: str, day: date) -> HttpResponse:
    """The towers, and on a page of its own the tray as it opens."""
    if day >= in_force.local_today(request):
        raise Http404
    puzzles = [open_puzzle_or_404(language, day, kind) for kind in (Kind.TOWERS, Kind.TRAY)]
    towers, tray = puzzles
    if towers.withdrawn and tray.withdrawn:
        raise Http404
    number = gettext("No. %(number)s") % {"number": towers.number}
    about = {
        "title": f"{number} · {formats.date_format(day)}",
        "language": language,
        "back": reverse("day", args=[language, day]),
        "is_daily": True,
        "tray": None if tray.withdrawn else _tray_page(tray),
    }
    # While a run can still be on time, the answers are only for those who have finished.
    player, is_closed = current_player(request), day < oldest_date(timezone.now()) - ONE_DAY
    sights = (attempts.look(one, player) for one in puzzles if not one.withdrawn)
    may_know = is_closed or not any(
        sight.prompt or (sight.thread and sight.thread.prompt_id) for sight in sights
    )
    return _sheet(request, [] if towers.withdrawn else _entries(towers), about, may_know=may_know)


def _entries(towers: Puzzle) -> list[Entry]:
    solutions, dictionary = towers.rules.solutions, dictionary_of(towers.edition)
    entries = [Entry(key, spelling_of(key, dictionary)) for key in solutions.words]
    if thread := solutions.thread:
        entries.append(Entry(thread.key, thread.spelling, gettext("What ties the five together?")))
    return entries


def _tray_page(tray: Puzzle) -> dict[str, Any]:
    letters, dictionary = tray.rules.content.letters, dictionary_of(tray.edition)
    keys = sorted(find_words(letters, dictionary.featured), key=lambda key: (-len(key), key))
    words = [spelling_of(key, dictionary) for key in keys[:MAX_TRAY_ANSWERS]]
    return {"letters": letters, "words": words, "lines": range(TRAY_LINES)}


def _sheet(
    request: HttpRequest, entries: Sequence[Entry], about: dict[str, Any], *, may_know: bool
) -> HttpResponse:
    """`chosen` tells a form with no box ticked from a first visit."""
    wanted = request.GET if "chosen" in request.GET else {"answers": "on", **request.GET}
    context = about | {
        "pages": pages_of(entries),
        "may_know": may_know,
        "with_bank": may_know and "bank" in wanted,
        "with_answers": may_know and "answers" in wanted,
    }
    return render(request, "sets/worksheet.html", context)
