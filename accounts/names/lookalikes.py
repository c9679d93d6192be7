"""Names that look alike share a skeleton, and no two accounts may share one."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load  # type: ignore[import-untyped]
from django.db.models import Func, Value
from django.db.models.functions import Lower, Replace

# A capital I looks like an l, and case never tells names apart, so the small i joins them.
_ALIKE = {"i": "l", "1": "l", "0": "o", "m": "rn", "w": "vv", "-": "_"}


def skeleton(name: str) -> str:
    """
    >>> skeleton("Tim-10") == skeleton("TIrn_lO") == skeleton("\\u0422ím 10")
    True
    """
    if not name.isascii():
        decomposed = unicodedata.normalize("NFKD", name.translate(_ascii_twins()))
        name = without_marks(decomposed).translate(_ascii_twins())
    return name.lower().replace(" ", "_").translate(str.maketrans(_ALIKE))


def skeleton_of(field: str) -> Func:
    """The same in SQL, for a column that holds ASCII alone."""
    expression: Func = Lower(field)
    for letter, twin in _ALIKE.items():
        expression = Replace(expression, Value(letter), Value(twin))
    return expression


def in_latin_letters(text: str) -> str:
    """Letters of other scripts that pass for Latin ones become those, in words that mix both.

    >>> in_latin_letters("T\\u043em and Борис")
    'Tom and Борис'
    """
    return " ".join(
        word.translate(_ascii_twins()) if _mixes_scripts(word) else word
        for word in unicodedata.normalize("NFKC", text).split()
    )


def _mixes_scripts(word: str) -> bool:
    is_latin = {unicodedata.name(c, "").startswith("LATIN") for c in word if c.isalpha()}
    return len(is_latin) > 1


def without_marks(text: str) -> str:
    return "".join(c for c in text if not unicodedata.category(c).startswith("M"))


@cache
def _ascii_twins() -> dict[int, str]:
    """From Unicode's list of confusables, which is too large to keep whole."""
    return {
        ord(character): twin["c"]
        for character, twins in load("confusables.json").items()
        if len(character) == 1 and not character.isascii()
        for twin in twins
        if twin["c"].isascii()
    }
