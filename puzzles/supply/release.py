"""What goes out when a day opens with a puzzle that must not."""

from datetime import date

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.dictionaries.amending import locked
from games.models.prepared import prepared
from puzzles.models import ApprovalRule, Puzzle, Review
from puzzles.rules.calendar import newest_date
from puzzles.supply import logbook, shelf, threads
from puzzles.supply.logbook import Deed


def settled(puzzle: Puzzle, run: shelf.Runner) -> Puzzle:
    """The puzzle itself, as a rule. Else an approved one from a later day, or else a fallback."""
    if not _held_back(puzzle):
        return puzzle
    language, day, kind = puzzle.language, puzzle.date, puzzle.kind
    place = Puzzle.objects.filter(language=language, date=day, kind=kind)
    with locked(language):
        if not _held_back(puzzle := place.get()):
            return puzzle
        if puzzle.review != Review.REJECTED and (spare := _spare_for(puzzle)):
            editor, later = _answerable(puzzle), spare.date
            shelf.exchange(spare, day)
            puzzle.refresh_from_db()
            logbook.record(editor, spare, Deed.BORROWED, f"{later} → {day}")
            logbook.record(editor, puzzle, Deed.BORROWED, f"{day} → {later}")
            return spare
    with shelf.fresh_draft(language, day, kind, run) as (draft, edition):
        if _held_back(puzzle := place.get()):
            puzzle = shelf.put(draft, edition, day, review=Review.FALLBACK)
            logbook.record(_answerable(puzzle), puzzle, Deed.FALLBACK)
    return puzzle


def _held_back(puzzle: Puzzle) -> bool:
    cleared = puzzle.review in (Review.APPROVED, Review.FALLBACK) and not puzzle.flagged
    if cleared or puzzle.withdrawn or not puzzle.frozen:
        return False
    barred = puzzle.review == Review.REJECTED or bool(_rules_for(puzzle.language, puzzle.date))
    return barred and not puzzle.attempts.exists()


@prepared
def _rules_for(language: str, day: date) -> QuerySet[ApprovalRule]:
    return ApprovalRule.objects.filter(language=language, first_day__lte=day)


def _spare_for(puzzle: Puzzle) -> Puzzle | None:
    """The furthest, which leaves the editor the most time. Themed puzzles keep their dates."""
    spares = Puzzle.objects.filter(
        language=puzzle.language,
        kind=puzzle.kind,
        date__gt=newest_date(timezone.now()),
        review=Review.APPROVED,
        flagged=False,
        theme="",
        note="",
    )
    uses = shelf.tower_uses(puzzle.language, puzzle.date, puzzle.date)
    for spare in spares.order_by("-date"):
        is_rested = not shelf.repeats(spare, uses, puzzle.date)
        if not spare.composed_of and is_rested and threads.may_move(spare, puzzle.date):
            return spare
    return None


def _answerable(puzzle: Puzzle) -> User | None:
    """Whoever demanded approval, or else last touched the puzzle."""
    if rule := ApprovalRule.objects.filter(language=puzzle.language).first():
        return rule.editor
    entry = logbook.entries(puzzle).first()
    return entry.user if entry else None
