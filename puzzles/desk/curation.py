"""An editor's decisions. Each is logged, or raises Illegal and changes nothing."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from itertools import product

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.dictionaries.amending import edition_in_force, locked
from games.dictionaries.editions import current_edition, dictionary_of, source_of
from games.kit.child_process import run_heavy
from games.kit.failures import guarded
from games.models import Edition
from games.models.failure import Work
from games.rules.chance import Chance
from games.rules.errors import Illegal
from games.rules.languages import PROFILES
from puzzles.generators.drafts import draft_again, draft_of
from puzzles.generators.thread_book import require_whole
from puzzles.generators.threaded_towers import five_of, towers_of
from puzzles.models import ApprovalRule, Job, Kind, Puzzle, Review, is_frozen
from puzzles.rules.calendar import ONE_DAY, newest_date
from puzzles.supply import jobs, logbook, shelf, threads
from puzzles.supply.logbook import Deed


def first_free_day() -> date:
    """The first date that is not frozen."""
    return newest_date(timezone.now()) + ONE_DAY


def approve(puzzle: Puzzle, editor: User) -> None:
    """A flagged puzzle is kept as it is, with the edition that it was made for."""
    with _changing(puzzle):
        if puzzle.review != Review.APPROVED or puzzle.flagged:
            _update(puzzle, review=Review.APPROVED, flagged=False)
            logbook.record(editor, puzzle, Deed.APPROVED)


def reject(puzzle: Puzzle, editor: User) -> None:
    """A job makes its replacement."""
    with _changing(puzzle):
        _reject(puzzle, editor, Deed.REJECTED)


def describe(puzzle: Puzzle, theme: str, note: str, editor: User) -> None:
    with _changing(puzzle):
        if (puzzle.theme, puzzle.note) != (theme, note):
            _update(puzzle, theme=theme, note=note)
            logbook.record(editor, puzzle, Deed.DESCRIBED, " · ".join(filter(None, (theme, note))))


def change_thread(puzzle: Puzzle, key: str, editor: User) -> None:
    """Deal the day afresh from that thread. If need be, a tower returns before its rest is over."""
    with _changing(puzzle):
        language, day, edition = puzzle.language, puzzle.date, current_edition(puzzle.language)
        thread = threads.all_threads(language).get(key)
        if thread is None or puzzle.kind != Kind.TOWERS or puzzle.composed_of:
            raise Illegal("changed")
        dictionary, book = dictionary_of(edition), threads.book_for(language, day)
        require_whole(thread, dictionary)
        deal = partial(five_of, thread, dictionary, Chance(secrets.token_hex(16)), day, book=book)
        if not (five := deal(shelf.towers_near(language, day)) or deal({})):
            raise Illegal("thread_spent")
        draft = draft_of(towers_of(thread, five, dictionary), dictionary)
        logbook.record(editor, shelf.put(draft, edition, day), Deed.RETHREADED, thread.name)


def swap(puzzle: Puzzle, day: date, editor: User) -> None:
    """Trade dates with that day's puzzle. If it has none, a job fills the day left behind."""
    with _changing(puzzle):
        if is_frozen(day):
            raise Illegal("frozen")
        if day == puzzle.date:
            raise Illegal("same_day")
        pair = (puzzle, shelf.stored(puzzle.language, day, puzzle.kind))
        if any(one and one.review == Review.REJECTED for one in pair):
            raise Illegal("being_replaced")
        vacated = puzzle.date
        other = shelf.exchange(puzzle, day)
        logbook.record(editor, puzzle, Deed.MOVED, f"{vacated} → {day}")
        if other:
            logbook.record(editor, other, Deed.MOVED, f"{day} → {vacated}")
        else:
            jobs.order_puzzles([(puzzle.language, vacated, puzzle.kind)], editor)


@transaction.atomic
def swap_halves(puzzles: Sequence[Puzzle], editor: User) -> None:
    """Of each kind, the earlier half trades dates with the later: two days, or two weeks."""
    for language, kind in product(PROFILES, Kind.values):
        group = [one for one in puzzles if (one.language, one.kind) == (language, kind)]
        group.sort(key=lambda one: one.date)
        half, odd = divmod(len(group), 2)
        if odd:
            raise Illegal("uneven_swap")
        for earlier, later in zip(group[:half], group[half:], strict=True):
            swap(earlier, later.date, editor)


def withdraw(puzzle: Puzzle, editor: User) -> None:
    if not puzzle.frozen:
        raise Illegal("not_out_yet")
    _set_withdrawn(puzzle, editor, withdrawn=True)


def restore(puzzle: Puzzle, editor: User) -> None:
    if not can_be_restored(puzzle):
        raise Illegal("ended_somewhere")
    _set_withdrawn(puzzle, editor, withdrawn=False)


def can_be_restored(puzzle: Puzzle) -> bool:
    """Only while everyone can still play it on its day."""
    return puzzle.date >= newest_date(timezone.now())


def fill_days(language: str, days: Sequence[date], editor: User) -> int:
    """Order puzzles for whatever these days lack, and return how many."""
    with locked(language):
        puzzles = Puzzle.objects.filter(language=language, date__in=days)
        ordered = Job.objects.filter(language=language, finished_at=None)
        supplied = {
            *puzzles.exclude(review=Review.REJECTED).values_list("date", "kind"),
            *ordered.values_list("date", "kind"),
        }
        places = [
            (language, day, kind)
            for day, kind in product(days, Kind.values)
            if not is_frozen(day) and (day, kind) not in supplied
        ]
        jobs.order_puzzles(places, editor)
    return len(places)


def require_approval(language: str, editor: User, *, required: bool) -> None:
    with locked(language):
        rules = ApprovalRule.objects.filter(language=language)
        if rules.exists() == required:
            return
        if required:
            rules.create(language=language, first_day=first_free_day(), editor=editor)
        else:
            rules.delete()
        deed = Deed.APPROVAL_ON if required else Deed.APPROVAL_OFF
        logbook.record(editor, PROFILES[language].name, deed)


@receiver(edition_in_force)
def recheck_future(edition: Edition, **_: object) -> None:
    """Move the puzzles that are not frozen to a new edition. Safe to repeat.

    One that fails the check is generated anew, or flagged if an editor has composed or approved it.
    """
    source, editor = source_of(edition), logbook.author_of(edition)
    behind = Puzzle.objects.filter(language=edition.language, edition__number__lt=edition.number)
    for seen in behind.filter(date__gte=first_free_day()).order_by("date"):
        # One that cannot be checked keeps its edition, and the status page names it.
        with guarded(Work.TASKS, "recheck", f"puzzle {seen.pk}"):
            draft = run_heavy(draft_again, source, seen.rules, seen.composed_of)
            with locked(edition.language):
                puzzle = behind.filter(pk=seen.pk, revision=seen.revision).first()
                if puzzle is None or puzzle.frozen:
                    continue
                if draft is None:
                    _set_aside(puzzle, editor)
                else:
                    _update(
                        puzzle,
                        edition=edition,
                        flagged=False,
                        difficulty=draft.difficulty,
                        concern_count=draft.concern_count,
                    )


def lost_words(puzzle: Puzzle) -> list[str]:
    """The words of its solution that the current edition would not offer."""
    dictionary = dictionary_of(current_edition(puzzle.language))
    return puzzle.rules.unfit_words(dictionary, puzzle.composed_of)


def _set_aside(puzzle: Puzzle, editor: User | None) -> None:
    if puzzle.review == Review.UNREVIEWED:
        _reject(puzzle, editor, Deed.OUTDATED)
    elif puzzle.review == Review.APPROVED and not puzzle.flagged:
        _update(puzzle, flagged=True)
        logbook.record(editor, puzzle, Deed.FLAGGED)


@contextmanager
def _changing(puzzle: Puzzle) -> Iterator[None]:
    """Locks and reloads a puzzle that is not frozen and is still what the editor saw."""
    seen = (puzzle.revision, puzzle.date)
    with locked(puzzle.language):
        puzzle.refresh_from_db()
        if puzzle.frozen:
            raise Illegal("frozen")
        if (puzzle.revision, puzzle.date) != seen:
            raise Illegal("changed")
        yield


def _reject(puzzle: Puzzle, editor: User | None, deed: Deed) -> None:
    _update(puzzle, review=Review.REJECTED, flagged=False)
    logbook.record(editor, puzzle, deed)
    jobs.order_puzzles([(puzzle.language, puzzle.date, puzzle.kind)], editor)


def _set_withdrawn(puzzle: Puzzle, editor: User, *, withdrawn: bool) -> None:
    with locked(puzzle.language):
        puzzle.refresh_from_db()
        if puzzle.withdrawn != withdrawn:
            _update(puzzle, withdrawn=withdrawn)
            logbook.record(editor, puzzle, Deed.WITHDRAWN if withdrawn else Deed.RESTORED)


def _update(puzzle: Puzzle, **fields: object) -> None:
    for name, value in fields.items():
        setattr(puzzle, name, value)
    puzzle.save(update_fields=fields)
