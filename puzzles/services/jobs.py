"""Orders for puzzles: placing them, working them off, and telling how far they are."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import User
from games.background import Interrupted, run_heavy
from games.rules.errors import Illegal
from games.services.dictionaries import current_edition, source_of
from games.services.dispatch import dispatch
from games.services.editions import locked
from puzzles.generators.drafts import draft_featuring
from puzzles.models import Job, Kind, Review, is_frozen
from puzzles.services import composing, logbook, shelf
from puzzles.services.logbook import Deed

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)
"""A job that was claimed longer ago has lost its worker."""
MOST_TRIES = 3
KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Progress:
    done: int
    total: int


@transaction.atomic
def order_puzzles(places: Sequence[tuple[str, date, str]], editor: User | None) -> None:
    """For each language, date and kind, a generated puzzle if it is empty or rejected."""
    Job.objects.filter(finished_at__lt=timezone.now() - KEPT_FOR).delete()
    _wake_if_idle()
    Job.objects.bulk_create(
        Job(language=language, date=day, kind=kind, editor=editor) for language, day, kind in places
    )


@transaction.atomic
def order_tray(composition: composing.Composition, editor: User) -> Job:
    _wake_if_idle()
    return Job.objects.create(
        language=composition.language,
        date=composition.day,
        kind=Kind.TRAY,
        words=list(composition.words),
        theme=composition.theme,
        note=composition.note,
        editor=editor,
    )


def progress(language: str) -> Progress | None:
    """Of the jobs since the queue was last empty. None when it is."""
    jobs = Job.objects.filter(language=language)
    waiting = list(jobs.filter(finished_at=None).values_list("created_at", flat=True))
    if not waiting:
        return None
    done = jobs.filter(finished_at__gte=min(waiting)).count()
    return Progress(done, done + len(waiting))


def work_off() -> None:
    """Safe to run in several places at once. With nothing to do it costs one query."""
    while job := _claim():
        try:
            _finish(job, _outcome(job))
        except Interrupted:
            Job.objects.filter(pk=job.pk).update(claimed_at=None, tries=F("tries") - 1)
            raise


def _wake_if_idle() -> None:
    """Once for a whole batch, since one task works off every job."""
    if not Job.objects.filter(finished_at=None).exists():
        dispatch("puzzles.tasks.run_jobs")


def _claim() -> Job | None:
    """Compositions first, since an editor is watching, then the nearest day."""
    now = timezone.now()
    free = Job.objects.filter(Q(claimed_at=None) | Q(claimed_at__lt=now - LEASE), finished_at=None)
    for job in sorted(free, key=lambda job: (not job.words, job.date, job.pk)):
        if free.filter(pk=job.pk).update(claimed_at=now, tries=F("tries") + 1):
            return job
    return None


def _outcome(job: Job) -> str:
    """The code of its failure, or ""."""
    if job.tries >= MOST_TRIES:
        logger.error("Gave up on %s, which lost its worker %s times", job, job.tries)
        return "crashed"
    try:
        (_compose if job.words else _generate)(job)
    except Interrupted:
        raise
    except Illegal as refusal:
        return refusal.code if not refusal.details else "no_tray_found"
    except Exception:
        logger.exception("Could not make %s", job)
        return "crashed"
    return ""


def _finish(job: Job, failure: str = "") -> bool:
    """False if another worker has finished it already."""
    unfinished = Job.objects.filter(pk=job.pk, finished_at=None)
    return bool(unfinished.update(finished_at=timezone.now(), failure=failure))


def _generate(job: Job) -> None:
    if _still_wanted(job):
        with shelf.fresh_draft(job.language, job.date, job.kind, run_heavy) as (draft, edition):
            if _still_wanted(job) and _finish(job):
                logbook.record(job.editor, shelf.put(draft, edition, job.date), Deed.GENERATED)


def _still_wanted(job: Job) -> bool:
    """A day that has opened meanwhile is seen to by `release`."""
    puzzle = shelf.stored(job.language, job.date, job.kind)
    return not is_frozen(job.date) and (puzzle is None or puzzle.review == Review.REJECTED)


def _compose(job: Job) -> None:
    composition = composing.Composition(job.language, job.date, job.words, job.theme, job.note)
    while True:
        edition = current_edition(job.language)
        draft = run_heavy(draft_featuring, source_of(edition), job.words, secrets.token_hex(16))
        with locked(job.language):
            if current_edition(job.language) == edition:
                if _finish(job):
                    composing.store(composition, draft, edition, job.editor)
                return
