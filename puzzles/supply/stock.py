"""Keeps every day supplied with puzzles. Safe to repeat, and to run in several places at once."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product
from operator import call
from typing import Literal

from django.db.models import QuerySet
from django.utils import timezone

from games.kit.child_process import Interrupted, run_heavy
from games.kit.failures import guarded
from games.models.failure import Work
from games.models.prepared import prepared
from games.words.languages import LANGUAGES
from puzzles.models import Kind, Puzzle
from puzzles.rules.calendar import FIRST_DAY, days_from, newest_date, oldest_date
from puzzles.supply import release, shelf

logger = logging.getLogger(__name__)

DAYS_IN_STOCK = 30


@dataclass(frozen=True)
class Filling:
    """What `fill` did about one puzzle."""

    date: date
    language: str
    kind: str
    outcome: Literal["made", "kept", "failed"]
    error: Exception | None = None


def is_open(day: date) -> bool:
    """Some time zone has reached the date, and it is not before No. 1."""
    return FIRST_DAY <= day <= newest_date(timezone.now())


def is_current(day: date) -> bool:
    """It is that date somewhere."""
    now = timezone.now()
    return oldest_date(now) <= day <= newest_date(now)


def puzzle_for(language: str, day: date, kind: str) -> Puzzle:
    """Fills an empty day first. Ask `is_open` before showing it to a player."""
    return puzzles_for(language, day, [kind])[0]


def puzzles_for(language: str, day: date, kinds: Sequence[str] = Kind.values) -> list[Puzzle]:
    stored = {puzzle.kind: puzzle for puzzle in _stored_for(language, day)}
    # Made here and not by `run_heavy`: a player is waiting, and must not queue behind the stock.
    puzzles = [stored.get(kind) or _make(language, day, kind, call)[0] for kind in kinds]
    return [release.settled(puzzle, call) for puzzle in puzzles]


@prepared
def _stored_for(language: str, day: date) -> QuerySet[Puzzle]:
    # Naming the kinds lets the database use the whole of its index.
    puzzles = Puzzle.objects.filter(language=language, kind__in=Kind.values, date=day)
    return puzzles.select_related("edition")


def ensure_today() -> None:
    """The server's own date. Visitors on another date have theirs filled on demand."""
    _log_failures(fill(timezone.localdate(), 1))


def restock() -> None:
    """From the oldest date that is still current to a month beyond the newest."""
    now = timezone.now()
    first_day = oldest_date(now)
    _log_failures(fill(first_day, (newest_date(now) - first_day).days + DAYS_IN_STOCK))
    for puzzle in Puzzle.objects.filter(date__range=(first_day, newest_date(now))):
        with guarded(Work.TASKS, "release", f"puzzle {puzzle.pk}"):
            release.settled(puzzle, run_heavy)


def fill(
    first_day: date, days: int, progress: Callable[[Filling], object] | None = None
) -> list[Filling]:
    """Both kinds in every language, nearest day first. A failure does not stop the rest."""
    fillings = []
    for day, language, kind in product(days_from(first_day, days), LANGUAGES, Kind.values):
        fillings.append(_fill_one(day, language, kind))
        if progress:
            progress(fillings[-1])
    return fillings


def _fill_one(day: date, language: str, kind: str) -> Filling:
    try:
        made = not shelf.stored(language, day, kind) and _make(language, day, kind, run_heavy)[1]
    except Interrupted:
        raise
    except Exception as error:  # noqa: BLE001 - handed to the caller
        return Filling(day, language, kind, "failed", error)
    return Filling(day, language, kind, "made" if made else "kept")


def _log_failures(fillings: list[Filling]) -> None:
    for one in fillings:
        if one.error:
            logger.error("No %s for %s (%s)", one.kind, one.date, one.language, exc_info=one.error)


def _make(language: str, day: date, kind: str, run: shelf.Runner) -> tuple[Puzzle, bool]:
    """The day's puzzle, and whether this call stored it."""
    with shelf.fresh_draft(language, day, kind, run) as (draft, edition):
        if puzzle := shelf.stored(language, day, kind):
            return puzzle, False
        return shelf.put(draft, edition, day), True
