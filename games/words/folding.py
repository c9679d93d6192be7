"""Turn typed or printed text into the key under which a word is stored."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache, partial

from games.rules.languages import PROFILES

_ACCENTS = re.compile("(?<=[A-Z])[\u0300-\u036f]+")
_KEY = re.compile("[A-Z]{2,}")
# Latin letters that Unicode does not take apart.
_WHOLE_LETTERS = str.maketrans(
    {"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"}
)


def fold(text: str, language: str) -> str:
    """Trimmed, upper case and without accents. What is no Latin letter stays, to be refused.

    >>> fold(" Bär ", "de"), fold("Straße", "de"), fold("Bär", "en"), fold("café!", "en")
    ('BAER', 'STRASSE', 'BAR', 'CAFE!')
    """
    text = text.strip()
    if text.isascii():
        return text.upper()
    if text.isalpha():  # No loose accents, so each letter folds alone, which is much faster.
        return "".join(map(_letter_folder(language), text))
    return _fold(language, text)


@cache
def _letter_folder(language: str) -> Callable[[str], str]:
    return lru_cache(maxsize=4096)(partial(_fold, language))


def _fold(language: str, text: str) -> str:
    text = _decomposed(text)
    for letter, pair in PROFILES[language].spelled_out.items() if language in PROFILES else ():
        text = text.replace(_decomposed(letter), pair)
    return unicodedata.normalize("NFC", _ACCENTS.sub("", text.translate(_WHOLE_LETTERS)))


def is_key(text: str) -> bool:
    """Whether folded text can be a word: two or more of A to Z."""
    return _KEY.fullmatch(text) is not None


def has_umlaut(spelling: str, language: str) -> bool:
    """Only the spelling can tell: FEUER has UE and no umlaut. ß is none either.

    >>> has_umlaut("Bär", "de"), has_umlaut("Feuer", "de"), has_umlaut("Straße", "de")
    (True, False, False)
    """
    if spelling.isascii() or language not in PROFILES:
        return False
    letters = _decomposed(spelling)
    return any(_decomposed(umlaut) in letters for umlaut in PROFILES[language].umlauts)


def _decomposed(text: str) -> str:
    return "".join(map(_decomposed_character, text))


@lru_cache(maxsize=4096)
def _decomposed_character(character: str) -> str:
    # Letters only: normalising would turn the sign ™ into the letters TM.
    return unicodedata.normalize("NFKD", character).upper() if character.isalpha() else character
