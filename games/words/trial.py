"""Try a dictionary out before it comes into force."""

from collections.abc import Callable, Sequence

from games.rules.dictionary import Dictionary
from games.words.source import DictionarySource

Check = Callable[[Dictionary], None]
"""Raises Illegal. It runs in another process, so it is a plain function that needs no Django."""


def try_out(source: DictionarySource, checks: Sequence[Check]) -> None:
    """Leaves the dictionary in the cache, so that no player waits for it to be built."""
    dictionary = source.open()
    for check in checks:
        check(dictionary)
