"""The editor's queue of appealed words, and a ruling on one of them."""

from collections import Counter
from contextlib import AbstractContextManager
from typing import Any
from unicodedata import normalize

from django.db.models import Count, Min, Q, QuerySet

from games.dictionaries import amending, appeals
from games.dictionaries.editions import added_since, base_dictionary, current_edition, dictionary_of
from games.kit.after_commit import dispatch
from games.models.appeal import Appeal, Claim, Ruling, Verdict
from games.models.edition import Edition
from games.rules.dictionary import Word
from games.rules.errors import Illegal
from games.rules.languages import PROFILES
from games.words.changes import Changes, Mark
from games.words.folding import fold
from games.words.shipped import base_version

_MARKS: dict[str, Mark] = {
    Verdict.ACCEPT: "",
    Verdict.FEATURED: "featured",
    Verdict.COMMON: "common",
    Verdict.OBSCURE: "obscure",
    Verdict.OFFENSIVE: "offensive",
}
_ADMITTING = (Verdict.ACCEPT, Verdict.FEATURED, Verdict.COMMON)


def queue() -> QuerySet[Any, Any]:
    """Each word with open appeals, the most asked first, and how many made each claim."""
    claims = {claim: Count("pk", filter=Q(claim=claim)) for claim in Claim.values}
    words = Appeal.objects.open().values("language", "word")
    counted = words.annotate(asked=Count("pk"), since=Min("created_at"), **claims)
    return counted.order_by("-asked", "since", "word")


def suggested_spelling(language: str, key: str) -> str:
    """What most of its open appeals typed. Plain letters say no more than the key does."""
    recase = str.capitalize if PROFILES[language].capitalises_nouns else str.lower
    waiting = Appeal.objects.open().filter(language=language, word=key).order_by("pk")
    typed = map(recase, waiting.values_list("spelling", flat=True))
    counts = Counter(one for one in typed if not one.isascii() and fold(one, language) == key)
    return max(counts, key=counts.__getitem__, default=recase(key))


def rule(language: str, spelling: str, verdict: str, note: str = "") -> Ruling:
    """Raises Illegal, and then changes nothing. A ruling that changes no word makes no edition."""
    key = appeals.key_of(spelling, language)
    edition = current_edition(language)
    before = dictionary_of(edition).word(key)
    changes = _changes(edition, key, normalize("NFC", spelling.strip()), verdict)
    deciding: AbstractContextManager[Edition | None] = amending.locked(language)
    if changes:
        # Only the loss of an everyday word can leave too few for the puzzles.
        checked = bool(before and before.common)
        deciding = amending.amending(language, changes.packed(), checked=checked)
    with deciding as made:
        ruling = Ruling.objects.create(
            language=language, word=key, verdict=verdict, note=note, edition=made
        )
        appeals.decide(ruling, dictionary_of(made or current_edition(language)).word(key))
        if made:
            dispatch(amending.WORK_OFF)
    return ruling


def _changes(edition: Edition, key: str, spelling: str, verdict: str) -> Changes | None:
    """Only an admitting verdict adds a word. Another's mark holds if a list brings it in."""
    word = dictionary_of(edition).word(key)
    if verdict == Verdict.REMOVE:
        return Changes(removed=(key,)) if word else None
    if verdict == Verdict.DECLINE or (word and _stands_so(word, edition, spelling, verdict)):
        return None
    shipped = base_dictionary(edition.language).word(key)
    if verdict in (Verdict.FEATURED, Verdict.COMMON) and shipped and shipped.offensive:
        raise Illegal("offensive", word=key)
    if verdict == Verdict.ACCEPT or (verdict in _ADMITTING and word is None):
        return Changes(added={key: spelling}, marks={key: _MARKS[verdict]})
    last = Ruling.objects.filter(language=edition.language, word=key).last()
    is_repeat = word is None and last and last.verdict == verdict
    return None if is_repeat else Changes(marks={key: _MARKS[verdict]})


def _stands_so(word: Word, edition: Edition, spelling: str, verdict: str) -> bool:
    if verdict == Verdict.OFFENSIVE:
        return word.offensive
    if verdict == Verdict.OBSCURE:
        return not word.common
    if verdict == Verdict.FEATURED:
        return word.featured_base
    if verdict == Verdict.COMMON:
        return word.common and not word.featured
    # Accepting undoes an editor's mark, and respells a word that the base list lacks.
    shipped = base_dictionary(edition.language).word(word.key)
    is_marked = word.offensive or word.common
    return word == shipped if shipped else spelling in word.spellings and not is_marked


def admitted_since(edition: Edition, key: str) -> Word | None:
    """The word, if an editor has let it in since that edition. A new base list is no editor."""
    word = added_since(edition, key)
    is_shipped = word and key in base_dictionary(edition.language).accepted
    accepted = Ruling.objects.filter(language=edition.language, word=key, verdict__in=_ADMITTING)
    if is_shipped and edition.base != base_version(edition.language) and not accepted.exists():
        return None
    return word
