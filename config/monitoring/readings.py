"""Whether the work behind the site gets done. The status page, monitors and alerts all ask here."""

import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Count, Min
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from accounts.site import incidents
from config.backups import folder
from config.http import proxy
from config.monitoring import queue_watch
from games.kit import failures
from games.matches.clocks.outages import LONGEST_SILENCE, ONE_DAY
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
MIN_FREE_BYTES = 500 * 2**20
MAX_BACKUP_AGE = timedelta(hours=36)


@dataclass(frozen=True)
class Reading:
    key: str
    """For programs: the same in every language."""
    name: str
    value: str
    is_fine: bool
    advice: str


def of_the_site() -> list[Reading]:
    return [
        *(_version(), _disk(), _backup(), _mail(), _notices(), _sweep()),
        *(*_queues(), *_failures(), _stock(), _threads(), *_redis()),
    ]


def _version() -> Reading:
    return Reading("version", gettext("Version"), version("riddlestack"), True, "")


def _disk() -> Reading:
    """Of the data folder's disk or the backups', whichever has less."""
    places = [settings.DATA_DIR, *filter(Path.is_dir, [Path(settings.BACKUP_DIR)])]
    free, place = min((shutil.disk_usage(place).free, place) for place in places)
    needed = max(MIN_FREE_BYTES, 2 * latest.size) if (latest := folder.latest()) else MIN_FREE_BYTES
    advice = gettext("Make room on the disk of %(folder)s.") % {"folder": place}
    return Reading("disk", gettext("Free disk space"), filesizeformat(free), free >= needed, advice)


def _backup() -> Reading:
    latest, failure = folder.latest(), incidents.find(incidents.BACKUP)
    value, since = gettext("None yet"), latest.made_at if latest else _founded_at()
    if latest:
        when = date_format(timezone.localtime(since), "SHORT_DATETIME_FORMAT")
        value = f"{when} · {filesizeformat(latest.size)}"
    advice = gettext("One is due each night. Check that beat and the heavy worker are running.")
    if failure:
        advice = gettext("The last attempt failed, and is repeated hourly. %(cause)s")
        advice %= {"cause": failure.detail}
    is_fine = not failure and timezone.now() - since <= MAX_BACKUP_AGE
    return Reading("backup", gettext("Last automatic backup"), value, is_fine, advice)


def _founded_at() -> datetime:
    migrations = MigrationRecorder(connection).migration_qs
    first: datetime = migrations.aggregate(first=Min("applied"))["first"]
    return first


def _mail() -> Reading:
    name = gettext("Sending mail")
    if not settings.EMAIL_URL:
        return Reading("mail", name, gettext("Not set up"), True, "")
    if (failure := incidents.find(incidents.MAIL)) is None:
        return Reading("mail", name, gettext("No failure"), True, "")
    when = date_format(timezone.localtime(failure.began_at), "SHORT_DATETIME_FORMAT")
    advice = gettext("%(cause)s. Check EMAIL_URL, then send a test mail from the front page.")
    value = gettext("Failing since %(time)s") % {"time": when}
    return Reading("mail", name, value, False, advice % {"cause": failure.detail})


def _sweep() -> Reading:
    pulse = Pulse.objects.first()
    age = timezone.now() - pulse.at if pulse else None
    return Reading(
        "sweep",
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
        yield Reading(
            f"queue-{queue}",
            name,
            value,
            is_fine,
            gettext("Start a worker for this queue, or add one."),
        )


def _failures() -> Iterator[Reading]:
    recent = failures.recent()
    name = gettext("Failed in the last %(days)d days") % {"days": failures.SHOWN_FOR.days}
    counts = recent.order_by("work").values_list("work").annotate(Count("pk"))
    if not counts:
        yield Reading("failed", name, gettext("Nothing"), True, "")
    for work, count in counts:
        latest = ", ".join(map(str, recent.filter(work=work)[:FAILURES_NAMED]))
        advice = gettext("The log has the details. The latest: %(latest)s") % {"latest": latest}
        yield Reading(f"failed-{work}", f"{name}: {Work(work).label}", str(count), False, advice)


def _notices() -> Reading:
    count = inbox.unsent_count()
    advice = gettext("Check EMAIL_URL, the log and the heavy worker.")
    return Reading("unsent", gettext("Unsent notices"), str(count), count <= MAX_UNSENT, advice)


def _stock() -> Reading:
    today = timezone.localdate()
    days = Puzzle.objects.filter(date__gte=today).values("date").annotate(count=Count("pk"))
    full = set(days.filter(count=len(LANGUAGES) * len(Kind)).values_list("date", flat=True))
    count = 0
    while today + count * ONE_DAY in full:
        count += 1
    return Reading(
        "stock",
        gettext("Puzzle stock"),
        ngettext("%(count)d day without a gap", "%(count)d days without a gap", count)
        % {"count": count},
        count >= FEWEST_DAYS,
        gettext("A new site fills it within minutes. Else check the heavy worker and the log."),
    )


def _threads() -> Reading:
    generated = Puzzle.objects.filter(kind=Kind.TOWERS, review=Review.UNREVIEWED, theme="", note="")
    ahead = generated.filter(date__gt=newest_date(timezone.now()))
    count = ahead.exclude(solutions__has_key="thread").count()
    advice = gettext("The thread book has run dry. Add threads at the puzzle desk.")
    return Reading(
        "threads", gettext("Coming days without a thread"), str(count), not count, advice
    )


def redis_fault() -> str | None:
    """Why Redis cannot be used, if it cannot."""
    try:
        cache.get("healthz")
    except Exception as error:  # noqa: BLE001 - importing RedisError costs an embedded site 7 MB
        return str(error)
    return None


def _redis() -> Iterator[Reading]:
    if settings.REDIS_URL:
        answers = redis_fault() is None
        value = gettext("Reachable") if answers else gettext("Not reachable")
        advice = gettext("Moves still count, but updates, bots and deadlines wait.")
        yield Reading("redis", "Redis", value, answers, advice)


def of_the_request(request: HttpRequest) -> Reading:
    return Reading(
        "proxy",
        gettext("Your address, as the site sees it"),
        request.META.get("REMOTE_ADDR", ""),
        not proxy.is_untrusted(request),
        proxy.untrusted_advice(request),
    )
