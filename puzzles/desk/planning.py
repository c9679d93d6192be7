"""The month as the editor's calendar shows it, in a fixed number of queries."""

from calendar import Calendar
from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import count

from django.db.models import Avg, Count, Q, QuerySet

from puzzles.desk.curation import first_free_day
from puzzles.models import Job, Kind, Puzzle, Review, is_frozen
from puzzles.rules.calendar import ONE_DAY
from puzzles.supply import shelf

REVIEW_AHEAD = 7 * ONE_DAY


@dataclass(frozen=True)
class Slot:
    """One kind of puzzle on one day of the calendar, filled or empty."""

    kind: Kind
    puzzle: Puzzle | None
    state: str
    warnings: int = 0
    plays: int = 0
    mean_score: float | None = None


@dataclass(frozen=True)
class Day:
    date: date
    frozen: bool
    places: list[Slot]


@dataclass(frozen=True)
class Stock:
    """Days in a row, from the first that is not frozen, that have both kinds of puzzle."""

    days: int
    approved_days: int
    flagged: list[Puzzle]


def state_of(puzzle: Puzzle | None, job: Job | None) -> str:
    """`job` is the latest for its day and kind."""
    if job and not job.finished_at:
        return "working"
    if puzzle is None or puzzle.review == Review.REJECTED:
        return "failed" if job and job.failure else puzzle.review if puzzle else "empty"
    if puzzle.withdrawn:
        return "withdrawn"
    if puzzle.frozen:
        return "fallback" if puzzle.review == Review.FALLBACK else "published"
    return "flagged" if puzzle.flagged else "composed" if puzzle.composed_of else puzzle.review


def days_of(month: date) -> list[date]:
    return [
        month.replace(day=day) for day in Calendar().itermonthdays(month.year, month.month) if day
    ]


def plan_of(language: str, month: date) -> list[Day]:
    days = days_of(month)
    within = {"language": language, "date__range": (days[0], days[-1])}
    puzzles = Puzzle.objects.filter(**within)
    by_place = {(puzzle.date, puzzle.kind): puzzle for puzzle in puzzles}
    jobs = {(job.date, job.kind): job for job in Job.objects.filter(**within).order_by("pk")}
    uses = shelf.tower_uses(language, days[0], days[-1])
    finished = Q(attempts__finished_at__isnull=False)
    figures = puzzles.values("pk").annotate(
        plays=Count("attempts", filter=Q(attempts__seq__gt=0)),
        mean_score=Avg("attempts__score", filter=finished),
    )
    results = {row["pk"]: (row["plays"], row["mean_score"]) for row in figures}

    def place(day: date, kind: Kind) -> Slot:
        puzzle = by_place.get((day, kind))
        state = state_of(puzzle, jobs.get((day, kind)))
        if puzzle is None:
            return Slot(kind, None, state)
        warnings = puzzle.concern_count + len(shelf.repeats(puzzle, uses))
        return Slot(kind, puzzle, state, warnings, *results.get(puzzle.pk, (0, None)))

    return [Day(day, is_frozen(day), [place(day, kind) for kind in Kind]) for day in days]


def stock_of(language: str) -> Stock:
    first_day = first_free_day()
    future = Puzzle.objects.filter(language=language, date__gte=first_day)
    return Stock(
        days=_days_in_a_row(future.exclude(review=Review.REJECTED), first_day),
        approved_days=_days_in_a_row(
            future.filter(review=Review.APPROVED, flagged=False), first_day
        ),
        flagged=list(future.filter(flagged=True).order_by("date")),
    )


def to_review(language: str, *, all_days: bool = False) -> QuerySet[Puzzle]:
    """What is unreviewed in the coming week, and whatever is flagged."""
    first_day, unreviewed = first_free_day(), Q(review=Review.UNREVIEWED)
    if not all_days:
        unreviewed &= Q(date__lt=first_day + REVIEW_AHEAD)
    future = Puzzle.objects.filter(language=language, date__gte=first_day)
    return future.filter(unreviewed | Q(flagged=True)).order_by("date", "kind")


def next_to_review(after: Puzzle) -> Puzzle | None:
    """Goes round to the nearest day, and past the week only for an editor who works ahead."""
    works_ahead = after.date >= first_free_day() + REVIEW_AHEAD and not after.flagged
    others = to_review(after.language, all_days=works_ahead).exclude(pk=after.pk)
    return others.filter(date__gte=after.date).first() or others.first()


def _days_in_a_row(puzzles: QuerySet[Puzzle], first_day: date) -> int:
    kinds = Counter(puzzles.values_list("date", flat=True))
    return next(days for days in count() if kinds[first_day + ONE_DAY * days] < len(Kind))
