"""The shipped dictionaries, loaded once a run."""

from functools import cache

from django.conf import settings

from games.words.shipped import shipped_dictionary


@cache
def real_dictionary(language):
    return shipped_dictionary(language, settings.CACHE_DIR)
