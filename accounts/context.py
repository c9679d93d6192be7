"""What every template knows about the player. Nothing is looked up until it is used."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest

from accounts import preferences
from accounts.players import current_player


def player(request: HttpRequest) -> dict[str, Callable[[], object]]:
    # Templates call what is callable. Unlike a lazy proxy, this gives a real None and real bools.
    return {
        "player": partial(current_player, request),
        "dictionary_language": partial(preferences.dictionary_language, request),
        "table_look": partial(preferences.table_look, request),
        "theme": partial(preferences.theme, request),
    }
