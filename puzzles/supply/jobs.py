"""Orders for puzzles: placing them, working them off, and telling how far they are."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.dictionaries.amending import locked
from games.dictionaries.editions import current_edition, source_of
from games.kit.after_commit import dispatch
from games.kit.child_process import run_heavy
from games.kit.failures import NOT_THE_ROWS_FAULT
from games.kit.work_queue import GiveUp, WorkQueue
from games.models.failure import Work
from games.rules.errors import Illegal
from puzzles.generators.drafts import draft_featuring
from puzzles.models import Job, Kind, Review, is_frozen
from puzzles.supply import composing, logbook, shelf
from puzzles.supply.logbook import Deed

LEASE = timedelta(minutes=2)
MAX_TRIES = 3
KEPT_FOR = timedelta(days=30)

QUEUE: WorkQueue[Job] = WorkQueue(
    work=Work.PUZZLES,
    model=Job,
    attempts_field="tries",
    lease=LEASE,
    max_attempts=MAX_TRIES,
    first_pause=timedelta(seconds=10),
    on_give_up=lambda leased, _: _close(leased, "crashed"),
)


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
    while job := min(QUEUE.due(), key=_urgency, default=None):
        QUEUE.attempt(job.pk, _carry_out)


def _wake_if_idle() -> None:
    """Once for a whole batch, since one task works off every job."""
    if not Job.objects.filter(finished_at=None).exists():
        dispatch("puzzles.tasks.run_jobs")


def _urgency(job: Job) -> tuple[bool, date, int]:
    """Compositions first, since an editor is watching, then the nearest day."""
    return not job.words, job.date, job.pk


def _carry_out(leased: QuerySet[Job]) -> None:
    if (job := leased.first()) is None:
        return
    try:
        (_compose if job.words else _generate)(job)
    except Illegal as refusal:
        _finish(job, refusal.code if not refusal.details else "no_tray_found")
    except (*NOT_THE_ROWS_FAULT, OSError):
        raise
    except Exception as error:  # An editor is waiting, and can order it again.
        raise GiveUp(f"Could not make {job}.") from error
    else:
        _finish(job)
    leased.update(due_at=None)


def _finish(job: Job, failure: str = "") -> bool:
    """False if another worker has finished it already."""
    return _close(Job.objects.filter(pk=job.pk, finished_at=None), failure)


def _close(jobs: QuerySet[Job], failure: str) -> bool:
    return bool(jobs.update(finished_at=timezone.now(), failure=failure, due_at=None))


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
