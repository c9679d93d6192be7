"""Which edition of a dictionary is in force, and its words."""

from django.conf import settings

from games.models import Edition
from games.rules.dictionary import Dictionary
from games.words.shipped import base_version
from games.words.source import DictionarySource


def current_edition(language: str) -> Edition:
    base = base_version(language)
    latest = Edition.objects.filter(language=language).order_by("number").last()
    if latest and latest.base == base:
        return latest
    number = latest.number + 1 if latest else 1
    edition, _ = Edition.objects.get_or_create(
        language=language, number=number, defaults={"base": base}
    )
    return edition


def source_of(edition: Edition) -> DictionarySource:
    return DictionarySource(edition.language, settings.CACHE_DIR)


def dictionary_of(edition: Edition) -> Dictionary:
    return source_of(edition).open()


def current_dictionary(language: str) -> Dictionary:
    """Needs no database, so that commands work on a fresh data folder."""
    return DictionarySource(language, settings.CACHE_DIR).open()
