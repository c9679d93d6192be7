"""The staff's page on whether the work behind the site is getting done."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from django.conf import settings
from django.contrib import admin
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from config.http import proxy
from config.monitoring import queue_watch
from config.monitoring.health import redis_fault
from games.kit import failures
from games.matches.outages import LONGEST_SILENCE, ONE_DAY
from games.models import Pulse
from games.models.failure import Work
from games.notices import inbox
from games.words.languages import LANGUAGES
from puzzles.models import Kind, Puzzle, Review
from puzzles.rules.calendar import newest_date

LONGEST_LAG = {"default": 10, "heavy": 60}
MAX_UNSENT = 20
FEWEST_DAYS = 7
FAILURES_NAMED = 3


@dataclass(frozen=True)
class Reading:
    name: str
    value: str
    is_fine: bool
    advice: str


def status(request: HttpRequest) -> HttpResponse:
    readings = [_sweep(), *_queues(), *_failures(), _notices(), _stock(), _threads()]
    readings += [*_redis(), _address(request)]
    context = {"title": gettext("Status of the site"), "readings": readings}
    return render(request, "admin/status.html", admin.site.each_context(request) | context)


def _sweep() -> Reading:
    pulse = Pulse.objects.first()
    age = timezone.now() - pulse.at if pulse else None
    return Reading(
        gettext("Last deadline sweep"),
        gettext("Never")
        if age is None
        else gettext("%(seconds)d s ago") % {"seconds": age.total_seconds()},
        age is not None and abs(age) <= LONGEST_SILENCE,
        gettext("Clocks stand still. Check that beat and the default worker are running."),
    )


def _queues() -> Iterator[Reading]:
    for queue, longest in LONGEST_LAG.items():
        value, is_fine = gettext("No task has started"), False
        if start := queue_watch.latest_start(queue):
            age = max(0, time.time() - start.at)
            value = gettext("%(waited).1f s, measured %(age)d s ago")
            value %= {"waited": start.waited, "age": age}
            is_fine = max(start.waited, age) <= longest
        name = gettext("Lag of the queue “%(queue)s”") % {"queue": queue}
        yield Reading(name, value, is_fine, gettext("Start a worker for this queue, or add one."))


def _failures() -> Iterator[Reading]:
    recent = failures.recent()
    name = gettext("Failed in the last %(days)d days") % {"days": failures.SHOWN_FOR.days}
    counts = recent.order_by("work").values_list("work").annotate(Count("pk"))
    if not counts:
        yield Reading(name, gettext("Nothing"), True, "")
    for work, count in counts:
        latest = ", ".join(map(str, recent.filter(work=work)[:FAILURES_NAMED]))
        advice = gettext("The log has the details. The latest: %(latest)s") % {"latest": latest}
        yield Reading(f"{name}: {Work(work).label}", str(count), False, advice)


def _notices() -> Reading:
    count = inbox.unsent_count()
    advice = gettext("Check EMAIL_URL, the log and the heavy worker.")
    return Reading(gettext("Unsent notices"), str(count), count <= MAX_UNSENT, advice)


def _stock() -> Reading:
    today = timezone.localdate()
    days = Puzzle.objects.filter(date__gte=today).values("date").annotate(count=Count("pk"))
    full = set(days.filter(count=len(LANGUAGES) * len(Kind)).values_list("date", flat=True))
    count = 0
    while today + count * ONE_DAY in full:
        count += 1
    return Reading(
        gettext("Puzzle stock"),
        ngettext("%(count)d day without a gap", "%(count)d days without a gap", count)
        % {"count": count},
        count >= FEWEST_DAYS,
        gettext("The heavy worker fills it, and so does the command generate_puzzles."),
    )


def _threads() -> Reading:
    generated = Puzzle.objects.filter(kind=Kind.TOWERS, review=Review.UNREVIEWED, theme="", note="")
    ahead = generated.filter(date__gt=newest_date(timezone.now()))
    count = ahead.exclude(solutions__has_key="thread").count()
    advice = gettext("The thread book has run dry. Add threads at the puzzle desk.")
    return Reading(gettext("Coming days without a thread"), str(count), not count, advice)


def _redis() -> Iterator[Reading]:
    if settings.REDIS_URL:
        answers = redis_fault() is None
        value = gettext("Reachable") if answers else gettext("Not reachable")
        advice = gettext("Moves still count, but updates, bots and deadlines wait.")
        yield Reading("Redis", value, answers, advice)


def _address(request: HttpRequest) -> Reading:
    return Reading(
        gettext("Your address, as the site sees it"),
        request.META.get("REMOTE_ADDR", ""),
        not proxy.is_untrusted(request),
        proxy.untrusted_advice(request),
    )
