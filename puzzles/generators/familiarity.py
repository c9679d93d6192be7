"""Which words an editor may choose, and which a tray's line leans towards."""

from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.typed_words import not_listed

WELL_KNOWN = 3.7
"""On the Zipf scale: about five times in a million words."""


def rarity(dictionary: Dictionary, key: str) -> float:
    """How far the word falls short of being well known. 0 if its frequency is not known."""
    word = dictionary.word(key)
    return max(0, WELL_KNOWN - word.frequency) if word and word.frequency else 0


def require_offerable(key: str, dictionary: Dictionary) -> None:
    word = dictionary.word(key)
    if word is None:
        raise not_listed(key, dictionary)
    if word.offensive:
        raise Illegal("offensive", word=key)
