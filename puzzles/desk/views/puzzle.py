"""One puzzle with all its secrets."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from games.dictionaries.editions import dictionary_of
from games.kit.refusals import explain
from games.rules.code_stack.towers import answers
from puzzles.desk import curation, planning
from puzzles.desk.forms import DayForm, ThemeForm
from puzzles.desk.statistics import reception_of
from puzzles.desk.views import log
from puzzles.desk.views.pages import calendar_url, composing_url_after, render_page
from puzzles.generators.concerns import concerns_of, familiar_first, steps_of
from puzzles.generators.threaded_towers import THREAD_REST_DAYS
from puzzles.models import Job, Puzzle, Review
from puzzles.rules.towers import DailyTowers
from puzzles.rules.tray import DailyTray
from puzzles.supply import jobs, logbook, shelf, threads

LOG_ENTRIES = 12


@require_safe
def page(request: HttpRequest, object_id: int) -> HttpResponse:
    puzzle = get_object_or_404(Puzzle.objects.select_related("edition"), pk=object_id)
    place = {"language": puzzle.language, "date": puzzle.date, "kind": puzzle.kind}
    job = Job.objects.filter(**place).order_by("pk").last()
    state = planning.state_of(puzzle, job)
    context = {
        "title": puzzle.get_kind_display(),
        "puzzle": puzzle,
        "state": state,
        "calendar_url": calendar_url(puzzle.language, puzzle.date),
    }
    if state == "working":
        context["progress"] = jobs.progress(puzzle.language)
        return render_page(request, "waiting", puzzle.language, context)
    context |= _findings(puzzle) | {
        "failure": explain(job.failure) if job and state == "failed" else "",
        "awaits_approval": puzzle.flagged or puzzle.review != Review.APPROVED,
        "next": planning.next_to_review(puzzle),
        "next_to_compose": composing_url_after(puzzle),
        "restorable": curation.can_be_restored(puzzle),
        "reception": reception_of(puzzle),
        "theme_form": ThemeForm(initial={"theme": puzzle.theme, "note": puzzle.note}),
        "day_form": DayForm(),
        "entries": log.worded(logbook.entries(puzzle)[:LOG_ENTRIES]),
    }
    return render_page(request, "puzzle", puzzle.language, context)


def _findings(puzzle: Puzzle) -> dict[str, Any]:
    rules, dictionary = puzzle.rules, dictionary_of(puzzle.edition)
    findings: dict[str, Any] = {
        "concerns": concerns_of(rules, dictionary),
        "lost_words": curation.lost_words(puzzle) if puzzle.flagged else [],
    }
    if isinstance(rules, DailyTray):
        findings["steps"] = list(steps_of(rules, dictionary))
    elif isinstance(rules, DailyTowers):
        uses = shelf.tower_uses(puzzle.language, puzzle.date, puzzle.date)
        findings["repeats"] = shelf.repeats(puzzle, uses)
        if name := rules.solutions.thread:
            findings["thread"] = name
            is_known = name.key in dictionary.accepted or dictionary.is_name(name.key)
            findings["thread_unknown"] = puzzle.composed_of and not is_known
            findings["thread_repeats"] = [
                day
                for day, key, _ in threads.uses(puzzle.language)
                if key == name.key and 0 < abs(day - puzzle.date).days <= THREAD_REST_DAYS
            ]
        rested = threads.book_for(puzzle.language, puzzle.date).threads
        findings["other_threads"] = sorted((dictionary.fold(one.name), one.name) for one in rested)
        findings["towers"] = [
            (tower, word, familiar_first(answers(tower, dictionary)))
            for tower, word in zip(rules.content.towers, rules.solutions.words, strict=True)
        ]
    return findings
