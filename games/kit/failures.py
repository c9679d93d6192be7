"""Keeps one bad row from stopping a sweep, and records it for the status page."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from games.kit.child_process import Interrupted
from games.models.failure import Failure, Work

logger = logging.getLogger(__name__)

SHOWN_FOR = timedelta(days=3)
SKIP_FOR = timedelta(minutes=1)
"""How far a sweep postpones a bad row, so that such rows fill neither its batch nor the log."""
NOT_THE_ROWS_FAULT = (OperationalError, InterfaceError, Interrupted)


@contextmanager
def guarded(
    work: Work, purpose: str, subject: object, postpone: Callable[[], object] | None = None
) -> Iterator[None]:
    """Log and record what the block raises, and go on. Use it outside the row's transaction."""
    try:
        yield
    except NOT_THE_ROWS_FAULT:
        raise
    except Exception as error:
        logger.exception("Could not %s %s", purpose, subject)
        record(work, subject, error)
        if postpone:
            postpone()


def record(work: Work, subject: object, error: BaseException) -> None:
    now = timezone.now()
    Failure.objects.filter(at__lt=now - SHOWN_FOR).delete()
    latest = {"error": type(error).__name__[:80], "at": now}
    Failure.objects.update_or_create(work=work, subject=str(subject)[:80], defaults=latest)


def record_task(sender: Any, exception: BaseException, **_: object) -> None:
    """For Celery's `task_failure`."""
    if not isinstance(exception, NOT_THE_ROWS_FAULT):
        record(Work.TASKS, sender.name, exception)


def skipped(work: Work) -> list[str]:
    """For a sweep whose rows have no due time to postpone: the keys to leave out for now."""
    fresh = Failure.objects.filter(work=work, at__gt=timezone.now() - SKIP_FOR)
    return list(fresh.values_list("subject", flat=True))


def recent() -> QuerySet[Failure]:
    return Failure.objects.filter(at__gte=timezone.now() - SHOWN_FOR).order_by("-at")
