"""Naming a word for a challenged tower, and the vote on an invented one."""

import unicodedata
from dataclasses import dataclass

from games.rules.code_stack.stones import Tower
from games.rules.code_stack.towers import Guess, require_colours, require_listed
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.languages import PROFILES
from games.rules.typed_words import fold_word, spelling_of

TRIES = 3


@dataclass(frozen=True)
class Ballot:
    seat: int
    accept: bool


@dataclass(frozen=True)
class Naming:
    guess: Guess
    votes: tuple[Ballot, ...] = ()


def judge_beginning(text: str, tower: Tower, dictionary: Dictionary, *, umlauts: bool) -> Guess:
    """The word must begin with the tower's colours, and may go on with any letters."""
    key = fold_word(text, dictionary)
    if len(key) < len(tower):
        return Guess(key, key, "shorter_than_tower", {"letters": len(key), "stones": len(tower)})
    try:
        require_colours(key, tower)
        if not umlauts and key not in dictionary.accepted and _spells_umlaut(text, dictionary):
            raise Illegal("umlauts_off", word=key)
        require_listed(key, dictionary, umlauts=umlauts)
    except Illegal as wrong:
        return Guess(key, key, wrong.code, wrong.details)
    return Guess(key, spelling_of(key, dictionary))


def verdict(votes: tuple[Ballot, ...], undecided: int) -> bool | None:
    """Whether a majority of the voters is in favour. None while that can still go either way.

    >>> verdict((Ballot(0, True),), 1), verdict((Ballot(0, False),), 1)
    (None, False)
    """
    needed = (len(votes) + undecided) // 2 + 1
    in_favour = sum(vote.accept for vote in votes)
    if in_favour >= needed:
        return True
    return None if in_favour + undecided >= needed else False


def _spells_umlaut(text: str, dictionary: Dictionary) -> bool:
    letters = unicodedata.normalize("NFC", text).upper()
    return any(umlaut in letters for umlaut in PROFILES[dictionary.language].umlauts)
