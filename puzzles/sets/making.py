"""Making, changing and deleting a set."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext
from limits import RateLimitItemPerMinute

from accounts import limits
from accounts.models import User
from games.dictionaries.editions import source_of
from games.kit.child_process import run_heavy
from games.kit.errors import Stale, TooMany
from games.lobby.receipts import request_key
from games.models import Edition
from games.rules import codec
from games.rules.errors import Illegal
from games.rules.stack_spell.grid import CELLS, SHORTEST_WORD
from puzzles.generators.drafts import tray_hiding
from puzzles.generators.tile_budget import ways_to_share
from puzzles.models import Kind, PuzzleSet, SetRun
from puzzles.models.puzzle_set import MAX_TITLE_LENGTH
from puzzles.rules.sets import MAX_TRAY_WORDS, MAX_WORDS
from puzzles.sets.reading import WordsRead, is_offensive, tidied

MAX_SETS = 200
TRAYS = RateLimitItemPerMinute(20, 10, namespace="trays")
"""For each maker, since the search for a tray can take seconds."""


@dataclass(frozen=True)
class Draft:
    title: str
    kind: str
    edition: Edition
    exact: bool
    words: WordsRead
    text: str

    @property
    def keys(self) -> list[str]:
        return [entry.key for entry in self.words.entries]

    def plays_like(self, made: PuzzleSet) -> bool:
        own = (self.kind, self.edition.language, self.exact, self.keys)
        return own == (made.kind, made.language, made.exact, [one.key for one in made.entries])


def title_problem(title: str, language: str) -> str:
    if not 0 < len(tidied(title)) <= MAX_TITLE_LENGTH:
        return gettext("A title has 1 to %(most)s characters.") % {"most": MAX_TITLE_LENGTH}
    return gettext("Please leave out the offensive word.") if is_offensive(title, language) else ""


def require_usable(words: WordsRead, kind: str, language: str) -> None:
    """Of the list as a whole. Raises Illegal."""
    keys = [entry.key for entry in words.entries]
    if kind == Kind.TOWERS:
        if not 1 <= len(keys) <= MAX_WORDS:
            raise Illegal("word_count", most=MAX_WORDS, count=len(keys))
        return
    if not 1 <= len(keys) <= MAX_TRAY_WORDS:
        raise Illegal("tray_word_count", most=MAX_TRAY_WORDS, count=len(keys))
    for key in keys:
        if not SHORTEST_WORD <= len(key) <= len(CELLS):
            raise Illegal("tray_word_length", word=key)
    ways_to_share(keys, language)


def make(maker: User, draft: Draft, request_id: str = "") -> PuzzleSet:
    """The same request id again gives the same set."""
    key = request_key(maker, request_id) or ""
    if made := _made_already(maker, key):
        return made
    fields = _wording(draft) | _play(maker, draft)
    with transaction.atomic():
        maker.lock()
        return _made_already(maker, key) or PuzzleSet.objects.create(
            maker=maker, request_key=key, **fields
        )


def change(made: PuzzleSet, draft: Draft, request_id: str = "") -> PuzzleSet:
    """The set itself, or a copy if others have played it and its words change."""
    stored = PuzzleSet.objects.filter(pk=made.pk, taken_down_at=None)
    fields = _wording(draft)
    if draft.plays_like(made):
        stored.filter(revision=made.revision).update(**fields)
        return made
    if not others_runs(made).exists():
        fields |= _play(made.maker, draft)
        with transaction.atomic():
            # A first move takes this lock too, so nobody begins between the check and the change.
            if not (locked := stored.select_for_update().first()):
                raise Stale("set_gone")
            if not others_runs(made).exists():
                made.runs.all().delete()
                stored.update(revision=locked.revision + 1, **fields)
                return made
    return make(made.maker, draft, request_id)


def others_runs(made: PuzzleSet) -> QuerySet[SetRun]:
    """The maker's own run is only a trial."""
    return made.runs.exclude(user=made.maker_id)


def _made_already(maker: User, request_key: str) -> PuzzleSet | None:
    """Raises TooMany if there is none, and no room for one."""
    made = maker.puzzle_sets.filter(request_key=request_key).first() if request_key else None
    if made is None and maker.puzzle_sets.count() >= MAX_SETS:
        raise TooMany("too_many_sets", most=MAX_SETS)
    return made


def _wording(draft: Draft) -> dict[str, Any]:
    if problem := title_problem(draft.title, draft.edition.language):
        raise Illegal("unusable_title", problem=problem)
    if draft.words.problems:
        raise Illegal("unusable_words", problems=" ".join(map(str, draft.words.problems)))
    require_usable(draft.words, draft.kind, draft.edition.language)
    words = [codec.dump(entry) for entry in draft.words.entries]
    return {"title": tidied(draft.title), "words": words, "text": draft.text}


def _play(maker: User, draft: Draft) -> dict[str, Any]:
    tray = None
    if draft.kind == Kind.TRAY:
        limits.count(TRAYS, maker.pk)
        found = run_heavy(tray_hiding, source_of(draft.edition), draft.keys, secrets.token_hex(16))
        tray = {"content": codec.dump(found.content), "solutions": codec.dump(found.solutions)}
    return {"kind": draft.kind, "edition": draft.edition, "exact": draft.exact, "tray": tray}
