"""Which edition of a dictionary is in force, and its words."""

from django.conf import settings
from django.db import connection

from games.models.edition import Amendment, Edition
from games.rules.dictionary import Dictionary
from games.words.shipped import base_version
from games.words.source import DictionarySource


def current_edition(language: str) -> Edition:
    """When an update ships a new base list, the amendments so far carry over to it."""
    base = base_version(language)
    latest = _latest(language)
    if latest and latest.base == base:
        return latest
    edition, _ = Edition.objects.get_or_create(
        language=language,
        number=latest.number + 1 if latest else 1,
        defaults={"base": base, "digest": latest.digest if latest else ""},
    )
    return edition


def source_of(edition: Edition) -> DictionarySource:
    if not edition.digest:
        return _base_source(edition.language)
    amendments = Amendment.objects.filter(
        edition__language=edition.language, edition__number__lte=edition.number
    )
    steps = amendments.order_by("edition__number").values_list("step", flat=True)
    return DictionarySource(edition.language, settings.CACHE_DIR, tuple(map(bytes, steps)))


def dictionary_of(edition: Edition) -> Dictionary:
    """Makes no query once this process has opened the edition."""
    return _base_source(edition.language).if_open(edition.digest) or source_of(edition).open()


def source_in_force(language: str) -> DictionarySource:
    """For commands: it writes nothing, and works on a fresh data folder."""
    latest = _latest(language) if _has_editions() else None
    return source_of(latest) if latest else _base_source(language)


def _has_editions() -> bool:
    """False until the database is migrated."""
    return Edition._meta.db_table in connection.introspection.table_names()


def base_dictionary(language: str) -> Dictionary:
    """The list as shipped, whatever editors have changed. It needs no database."""
    return _base_source(language).open()


def _latest(language: str) -> Edition | None:
    return Edition.objects.filter(language=language).order_by("number").last()


def _base_source(language: str) -> DictionarySource:
    return DictionarySource(language, settings.CACHE_DIR)
