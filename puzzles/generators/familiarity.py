"""Some common words are better known than others, and puzzles lean towards those."""

from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal

WELL_KNOWN = 3.7
"""On the Zipf scale: about five times in a million words."""


def rarity(dictionary: Dictionary, key: str) -> float:
    """How far the word falls short of being well known. 0 if its frequency is not known."""
    word = dictionary.word(key)
    return max(0, WELL_KNOWN - word.frequency) if word and word.frequency else 0


def require_offerable(key: str, dictionary: Dictionary) -> None:
    word = dictionary.word(key)
    if word is None:
        raise Illegal("not_a_word", word=key)
    if not word.common:
        raise Illegal("offensive" if word.offensive else "uncommon", word=key)
