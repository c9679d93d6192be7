"""Keeps every day supplied with puzzles. Safe to repeat, and to run in several places at once."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from operator import call
from typing import Literal

from django.db import transaction
from django.utils import timezone

from games.background import Interrupted, run_heavy
from games.models import Edition
from games.rules import codec
from games.rules.code_stack.stones import Tower
from games.services.dictionaries import current_edition, source_of
from games.words.languages import LANGUAGES
from puzzles.generators.drafts import Draft, draft_puzzle
from puzzles.generators.towers import REST_DAYS, Nearby
from puzzles.models import Kind, Puzzle
from puzzles.rules.calendar import FIRST_DAY, days_from, newest_date, oldest_date
from puzzles.rules.towers import DailyTowers, Towers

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
    # Made here and not by `run_heavy`: a player is waiting, and must not queue behind the stock.
    return _stored(language, day, kind) or _make(language, day, kind, call)[0]


def ensure_today() -> None:
    """The server's own date. Visitors on another date have theirs filled on demand."""
    _log_failures(fill(timezone.localdate(), 1))


def restock() -> None:
    """From the oldest date that is still current to a month beyond the newest."""
    now = timezone.now()
    first_day = oldest_date(now)
    _log_failures(fill(first_day, (newest_date(now) - first_day).days + DAYS_IN_STOCK))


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
        made = not _stored(language, day, kind) and _make(language, day, kind, run_heavy)[1]
    except Interrupted:
        raise
    except Exception as error:  # noqa: BLE001 - handed to the caller
        return Filling(day, language, kind, "failed", error)
    return Filling(day, language, kind, "made" if made else "kept")


def _log_failures(fillings: list[Filling]) -> None:
    for one in fillings:
        if one.error:
            logger.error("No %s for %s (%s)", one.kind, one.date, one.language, exc_info=one.error)


def _stored(language: str, day: date, kind: str) -> Puzzle | None:
    return Puzzle.objects.filter(language=language, date=day, kind=kind).first()


def _make(language: str, day: date, kind: str, run: Callable[..., Draft]) -> tuple[Puzzle, bool]:
    """The day's puzzle, and whether this call stored it. No lock is held while generating."""
    edition = current_edition(language)
    while True:
        nearby = _towers_near(language, day) if kind == Kind.TOWERS else {}
        draft = run(draft_puzzle, source_of(edition), kind, day, nearby, secrets.token_hex(16))
        with transaction.atomic():
            _lock_stock(language)
            if puzzle := _stored(language, day, kind):
                return puzzle, False
            if not _taken_meanwhile(draft, language, day, nearby):
                return _store(draft, edition, day), True


def _lock_stock(language: str) -> None:
    """The first edition stands for its language: it is the one row that is always there."""
    editions = Edition.objects.filter(language=language).order_by("number")
    editions.select_for_update(no_key=True).first()


def _taken_meanwhile(draft: Draft, language: str, day: date, before: Nearby) -> bool:
    if not isinstance(draft.rules, DailyTowers):
        return False
    after = _towers_near(language, day)
    return any(after.get(tower) != before.get(tower) for tower in draft.rules.content.towers)


def _towers_near(language: str, day: date) -> Nearby:
    reach = timedelta(days=max(REST_DAYS.values()))
    puzzles = Puzzle.objects.filter(
        language=language, kind=Kind.TOWERS, date__range=(day - reach, day + reach)
    )
    nearby: dict[Tower, int] = {}
    for used_on, content in puzzles.values_list("date", "content"):
        distance = abs(used_on - day).days
        for tower in codec.load(Towers, content).towers:
            nearby[tower] = min(distance, nearby.get(tower, distance))
    return nearby


def _store(draft: Draft, edition: Edition, day: date) -> Puzzle:
    return Puzzle.objects.create(
        language=edition.language,
        date=day,
        kind=draft.rules.kind,
        edition=edition,
        content=codec.dump(draft.rules.content),
        solutions=codec.dump(draft.rules.solutions),
        difficulty=draft.difficulty,
    )
