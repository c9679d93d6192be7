"""The first look at a typed word, the same in every game."""

from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.word_graph import COLUMN


def fold_word(text: str, dictionary: Dictionary) -> str:
    """The text as a key of A to Z, whether or not the dictionary has it."""
    key = dictionary.fold(text)
    if not key:
        raise Illegal("word_empty")
    if any(letter not in COLUMN for letter in key):
        raise Illegal("not_letters")
    return key


def spelling_of(key: str, dictionary: Dictionary) -> str:
    word = dictionary.word(key)
    return word.spellings[0] if word else key


def not_listed(key: str, dictionary: Dictionary) -> Illegal:
    """The refusal of a word that the dictionary lacks."""
    refusal = Illegal("not_a_word", word=key)
    if dictionary.is_name(key):
        refusal.details["cause"] = "proper_name"
    return refusal
