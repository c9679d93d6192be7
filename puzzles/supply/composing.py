"""Puzzles made of an editor's own words."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from accounts.models import User
from games.dictionaries.amending import locked
from games.dictionaries.editions import current_edition, dictionary_of
from games.models import Edition
from games.rules.errors import Illegal
from puzzles.generators.composed_towers import compose_towers
from puzzles.generators.drafts import Draft, draft_of
from puzzles.models import Puzzle, Review, is_frozen
from puzzles.supply import logbook, shelf
from puzzles.supply.logbook import Deed


@dataclass(frozen=True)
class Composition:
    language: str
    day: date
    words: Sequence[str]
    """Folded."""
    theme: str = ""
    note: str = ""
    thread: str = ""


def save_towers(composition: Composition, editor: User) -> Puzzle:
    """Raises Illegal, and stores nothing, unless every word makes a fair tower."""
    with locked(composition.language):
        edition = current_edition(composition.language)
        dictionary = dictionary_of(edition)
        towers = compose_towers(composition.words, dictionary, composition.thread)
        draft = draft_of(towers, dictionary, composition.words)
        return store(composition, draft, edition, editor)


def store(composition: Composition, draft: Draft, edition: Edition, editor: User | None) -> Puzzle:
    """It counts as approved. The caller holds the language's lock."""
    if is_frozen(composition.day):
        raise Illegal("frozen")
    puzzle = shelf.put(
        draft,
        edition,
        composition.day,
        review=Review.APPROVED,
        composed_of=list(composition.words),
        theme=composition.theme,
        note=composition.note,
    )
    logbook.record(editor, puzzle, Deed.COMPOSED, ", ".join(composition.words))
    return puzzle
