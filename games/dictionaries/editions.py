"""Which edition of a dictionary is in force, and its words."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.db import connection

from games.models.edition import Amendment, Edition
from games.rules.dictionary import Dictionary, Word
from games.rules.errors import Illegal, Refused
from games.words.shipped import base_version
from games.words.source import DictionarySource


def current_edition(language: str) -> Edition:
    """This release's base list with all amendments so far."""
    base = base_version(language)
    latest = latest_edition(language)
    if latest and latest.base == base:
        return latest
    wanted = {"base": base, "digest": latest.digest if latest else ""}
    # While two releases run side by side, each finds its own edition again.
    edition = latest and Edition.objects.filter(language=language, **wanted).last()
    if edition is None:
        edition, _ = Edition.objects.get_or_create(
            language=language, number=latest.number + 1 if latest else 1, defaults=wanted
        )
    return edition if edition.base == base else current_edition(language)


def latest_edition(language: str) -> Edition | None:
    """Whichever release made it."""
    return Edition.objects.filter(language=language).order_by("number").last()


def source_of(edition: Edition) -> DictionarySource:
    source = _base_source(edition.language, edition.base)
    if not edition.digest:
        return source
    amendments = Amendment.objects.filter(
        edition__language=edition.language, edition__number__lte=edition.number
    )
    steps = amendments.order_by("edition__number").values_list("step", flat=True)
    return replace(source, steps=tuple(map(bytes, steps)))


def dictionary_of(edition: Edition) -> Dictionary:
    """Makes no query once this process has opened the edition."""
    base = _base_source(edition.language, edition.base)
    return base.if_open(edition.digest) or source_of(edition).open()


def added_since(edition: Edition, key: str) -> Word | None:
    """The word, if the edition lacks it and the one in force has it."""
    if key in dictionary_of(edition).accepted:
        return None
    return dictionary_of(current_edition(edition.language)).word(key)


def explained(refusal: Refused, edition: Edition) -> Refused:
    """Names a refused word's language, or says that it has been added since and needs no appeal."""
    if refusal.code != "not_a_word":
        return refusal
    is_added = added_since(edition, str(refusal.details["word"]))
    more = {"cause": "word_added_since"} if is_added else {"language": edition.language}
    return Illegal(refusal.code, **refusal.details | more)


def with_guess_explained(view: dict[str, Any] | None, edition: Edition) -> dict[str, Any] | None:
    """As `explained`, for the wrong guess in a page's view of a tower."""
    guess = view and view.get("last_guess")
    if view and guess and guess["reason"] == "not_a_word" and added_since(edition, guess["word"]):
        reworded = {"reason": "word_added_since", "details": {"word": guess["word"]}}
        return view | {"last_guess": guess | reworded}
    return view


def source_in_force(language: str) -> DictionarySource:
    """For commands: it writes nothing, and works on a fresh data folder."""
    latest = latest_edition(language) if _has_editions() else None
    return replace(source_of(latest), base="") if latest else _base_source(language)


def _has_editions() -> bool:
    """False until the database is migrated."""
    return Edition._meta.db_table in connection.introspection.table_names()


def base_dictionary(language: str) -> Dictionary:
    """The list as shipped, whatever editors have changed. It needs no database."""
    return _base_source(language).open()


def _base_source(language: str, base: str = "") -> DictionarySource:
    return DictionarySource(language, settings.CACHE_DIR, base=base)
