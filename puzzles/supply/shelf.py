"""Where puzzles are stored: one for each language, date and kind, written under its lock."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from games.dictionaries.amending import locked
from games.dictionaries.editions import current_edition, source_of
from games.models import Edition
from games.rules import codec
from games.rules.code_stack.stones import Tower
from puzzles.generators.drafts import Draft, draft_puzzle
from puzzles.generators.towers import REST_DAYS, Nearby
from puzzles.models import Kind, Puzzle, Review
from puzzles.rules.towers import DailyTowers, Towers
from puzzles.supply import threads

Runner = Callable[..., Draft]
"""`run_heavy`, or `operator.call` to work in this process."""
Uses = dict[Tower, list[date]]

_LONGEST_REST = timedelta(days=max(REST_DAYS.values()))


def stored(language: str, day: date, kind: str) -> Puzzle | None:
    return Puzzle.objects.filter(language=language, date=day, kind=kind).first()


@contextmanager
def fresh_draft(
    language: str, day: date, kind: str, run: Runner
) -> Iterator[tuple[Draft, Edition]]:
    """Generates without the lock, then holds it over a draft that is still good."""
    while True:
        edition = current_edition(language)
        nearby = towers_near(language, day) if kind == Kind.TOWERS else {}
        book = threads.book_for(language, day) if kind == Kind.TOWERS else None
        seed = secrets.token_hex(16)
        draft = run(draft_puzzle, source_of(edition), kind, day, nearby, seed, book)
        with locked(language):
            overtaken = current_edition(language) != edition
            overtaken |= bool(book and book != threads.book_for(language, day))
            if not overtaken and not _taken_meanwhile(draft, language, day, nearby):
                yield draft, edition
                return


def put(draft: Draft, edition: Edition, day: date, **fields: Any) -> Puzzle:
    """Store the draft in place of whatever the day had. The caller holds the lock.

    A generated puzzle's theme and note were written for its day, and so they stay.
    """
    old = stored(edition.language, day, draft.rules.kind)
    theme, note = (old.theme, old.note) if old and not old.composed_of else ("", "")
    values = {
        "edition": edition,
        "content": codec.dump(draft.rules.content),
        "solutions": codec.dump(draft.rules.solutions),
        "difficulty": draft.difficulty,
        "concern_count": draft.concern_count,
        "revision": old.revision + 1 if old else 1,
        "review": Review.UNREVIEWED,
        "composed_of": [],
        "flagged": False,
        "theme": theme,
        "note": note,
    }
    return Puzzle.objects.update_or_create(
        language=edition.language, date=day, kind=draft.rules.kind, defaults=values | fields
    )[0]


def exchange(puzzle: Puzzle, day: date) -> Puzzle | None:
    """Move the puzzle to the day, and return that day's, which takes its place."""
    other, vacated = stored(puzzle.language, day, puzzle.kind), puzzle.date
    # By way of a date that is never used, since each day has room for one at any moment.
    for moved, target in ((other, date.min), (puzzle, day), (other, vacated)):
        if moved:
            moved.date = target
            moved.save(update_fields=["date"])
    return other


def tower_uses(language: str, first_day: date, last_day: date) -> Uses:
    """The dates of all towers that are near enough to count as repeats on these days."""
    puzzles = Puzzle.objects.filter(
        language=language,
        kind=Kind.TOWERS,
        date__range=(first_day - _LONGEST_REST, last_day + _LONGEST_REST),
    )
    uses: Uses = defaultdict(list)
    for used_on, content in puzzles.values_list("date", "content"):
        for tower in codec.load(Towers, content).towers:
            uses[tower].append(used_on)
    return uses


def repeats(puzzle: Puzzle, uses: Uses, day: date | None = None) -> list[tuple[Tower, date]]:
    """Its towers that would come back too soon on its own date or on `day`, with the clash."""
    rules, day = puzzle.rules, day or puzzle.date
    return [
        (tower, used_on)
        for tower in (rules.content.towers if isinstance(rules, DailyTowers) else ())
        for used_on in sorted(uses.get(tower, ()))
        if used_on not in (day, puzzle.date) and abs(used_on - day).days <= REST_DAYS[len(tower)]
    ]


def towers_near(language: str, day: date) -> Nearby:
    uses = tower_uses(language, day, day)
    return {tower: min(abs(used - day).days for used in days) for tower, days in uses.items()}


def _taken_meanwhile(draft: Draft, language: str, day: date, before: Nearby) -> bool:
    if not isinstance(draft.rules, DailyTowers):
        return False
    after = towers_near(language, day)
    return any(after.get(tower) != before.get(tower) for tower in draft.rules.content.towers)
