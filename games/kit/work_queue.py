"""Claim and retry for work that is stored as rows.

A row is due once the time in its due field has come. A worker claims it by moving that time on
by the lease, so a row whose worker died falls due again. Attempts are counted at the claim, so
work that kills its worker also reaches a last attempt.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.db import Error
from django.db.models import F, Model, QuerySet
from django.utils import timezone

from games.kit import failures
from games.kit.child_process import Interrupted
from games.models.failure import Work

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Model)

QUEUES: dict[Work, "WorkQueue[Any]"] = {}


class GiveUp(Exception):
    """Another attempt would end the same way. The message is logged."""


class RetryLater(Exception):
    """An expected failure, which is logged without a traceback."""

    def __init__(self, message: str, not_before: timedelta = timedelta(0)) -> None:
        super().__init__(message)
        self.not_before = not_before


class AttemptsUsedUp(GiveUp):
    """No attempt raised, and none finished the row. Most likely its workers died."""


@dataclass(frozen=True, kw_only=True)
class WorkQueue(Generic[Row]):
    work: Work
    model: type[Row]
    due_field: str = "due_at"
    attempts_field: str
    lease: timedelta
    max_attempts: int
    first_pause: timedelta
    """After the first failure. It doubles with each further one."""
    max_pause: timedelta = timedelta(minutes=30)
    on_give_up: Callable[[QuerySet[Row], BaseException], object] | None = None
    """Takes the row out of the queue. By default its due field is cleared."""

    def __post_init__(self) -> None:
        QUEUES[self.work] = self

    def due(self, for_at_least: timedelta = timedelta(0)) -> QuerySet[Row]:
        """Oldest first."""
        is_due = {f"{self.due_field}__lte": timezone.now() - for_at_least}
        return self.model._default_manager.filter(**is_due).order_by(self.due_field)

    def attempt(self, pk: object, do: Callable[[QuerySet[Row]], object]) -> Exception | None:
        """Claim the row if it is due, and call `do` with it. Returns the error, if `do` failed.

        `do` gets a queryset that holds the row only for as long as this worker has the lease. It
        must clear the due field, set it anew or delete the row. Only a database error or
        Interrupted is raised, and neither counts as an attempt.
        """
        now, count = timezone.now(), F(self.attempts_field)
        claim = {self.due_field: now + self.lease}
        if not self.due().filter(pk=pk).update(**claim, **{self.attempts_field: count + 1}):
            return None
        leased = self.model._default_manager.filter(pk=pk, **claim)
        attempts: int = leased.values_list(self.attempts_field, flat=True).first() or 0
        try:
            if attempts > self.max_attempts:
                raise AttemptsUsedUp(f"{self.max_attempts} attempts led nowhere.")
            do(leased)
        except failures.NOT_THE_ROWS_FAULT as error:
            refund: dict[str, Any] = {self.attempts_field: count - 1}
            if isinstance(error, Interrupted):
                refund[self.due_field] = now
            with suppress(Error):
                leased.update(**refund)
            raise
        except Exception as error:  # noqa: BLE001 - logged by _fail
            self._fail(pk, leased, attempts, error)
            return error
        return None

    def find_lost(self, patience: timedelta, limit: int) -> list[Any]:
        """The keys of rows whose task should have claimed them by now. Each waits anew."""
        lost = self.due(patience)
        if keys := list(lost.values_list("pk", flat=True)[:limit]):
            lost.filter(pk__in=keys).update(**{self.due_field: timezone.now()})
        return keys

    def follow_clock(self, step: timedelta) -> None:
        """After the clock was set back: for rows that were due or leased by the old one."""
        since = timezone.now() + self.lease
        stranded = {f"{self.due_field}__range": (since, since + step + self.first_pause)}
        earlier = {self.due_field: F(self.due_field) - step}
        self.model._default_manager.filter(**stranded).update(**earlier)

    def _fail(self, pk: object, leased: QuerySet[Row], attempts: int, error: Exception) -> None:
        is_expected = isinstance(error, GiveUp | RetryLater) and not error.__cause__
        level, trace = (logging.WARNING, None) if is_expected else (logging.ERROR, error)
        if attempts < self.max_attempts and not isinstance(error, GiveUp):
            logger.log(level, "Will retry %s %s: %s", self.work, pk, error, exc_info=trace)
            pause = min(self.first_pause * 2 ** min(attempts - 1, 20), self.max_pause)
            if isinstance(error, RetryLater):
                pause = max(pause, error.not_before)
            leased.update(**{self.due_field: timezone.now() + pause})
            return
        logger.log(level, "Gave up on %s %s: %s", self.work, pk, error, exc_info=trace)
        cause = error.__cause__ or error
        failures.record(self.work, pk, cause)
        if self.on_give_up:
            self.on_give_up(leased, cause)
        else:
            leased.update(**{self.due_field: None})
