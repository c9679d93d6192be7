"""Tell a word list's title and header from its first words."""

import re
from itertools import pairwise
from typing import NamedTuple

from games.rules.languages import PROFILES
from games.words.list_rows import Record

_MAX_HEADINGS = 6
_SAMPLE = 200
TOP_ROWS = _SAMPLE + 2
"""Nothing here looks further down than this."""
_WORD_COLUMN = re.compile(
    r"(head|key)?words?|word ?list|terms?|lemma|entry|entries|spelling"
    r"|(stich)?w(ort|örter|oerter)|w(ort|örter)liste|begriffe?|eintrag|vokabeln?"
    r"|lernw(ort|örter)|vocabulary|wortschatz",
    re.IGNORECASE,
)
# These are likelier as a list's first entry, so they count only among other names of columns.
_PERHAPS_WORD_COLUMN = re.compile(
    r"nouns?|nomen|substantive?|verb(s|en)?|singular|einzahl|infinitive?|grundform|front"
    r"|vorderseite|answers?|antwort|lösung",
    re.IGNORECASE,
)
_OTHER_COLUMN = re.compile(
    r"definitions?|meanings?|notes?|comments?|description|score|points|frequency|count|length"
    r"|language|category|id|bedeutung|erklärung|beschreibung|notiz|kommentar|punkte|häufigkeit"
    r"|anzahl|länge|sprache|kategorie|nr\.?|no\.?|number|nummer|rank|rang|platz|clue|hint|hinweis"
    r"|question|frage|back|rückseite|translation|übersetzung|article|artikel|plural|mehrzahl"
    r"|example|beispiel|topic|thema|french|französisch|français|spanish|spanisch|español"
    r"|latin|latein|italian|italienisch|turkish|türkisch",
    re.IGNORECASE,
)
_TOTAL = re.compile("totals?|sum|summe|gesamt|insgesamt", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?[\d.,]+")


class Row(NamedTuple):
    line: int
    first: str
    """What was taken from the chosen column."""
    rest: tuple[str, ...]
    """The other cells that hold anything, or the definition."""


def names_words(name: str) -> bool:
    return bool(_WORD_COLUMN.fullmatch(name))


def find_header(top: list[Record]) -> int | None:
    """The place of a record that names the columns of a table."""
    is_first = True
    for place, record in enumerate(top[:_MAX_HEADINGS]):
        names = list(filter(None, record.cells))
        if len(names) < 2:
            continue
        known = sum(map(_names_a_column, names))
        names_language = any(map(_language_named, names))
        if any(map(names_words, names)) and (is_first or known > 1):
            return place
        if is_first and (known == len(names) or (names_language and known > 1)):
            return place
        is_first = False
    return None


def column_named(header: list[str], language: str) -> int | None:
    """Where the header has the words, from 0.

    >>> column_named(["Deutsch", "Englisch"], "en"), column_named(["rank", "word"], "en")
    (1, 1)
    """
    tests = (
        lambda name: _language_named(name) == language,
        _WORD_COLUMN.fullmatch,
        _PERHAPS_WORD_COLUMN.fullmatch,
    )
    return next((place for test in tests for place, name in enumerate(header) if test(name)), None)


def _names_a_column(name: str) -> bool:
    patterns = (_WORD_COLUMN, _PERHAPS_WORD_COLUMN, _OTHER_COLUMN)
    return bool(_language_named(name)) or any(pattern.fullmatch(name) for pattern in patterns)


def _language_named(name: str) -> str | None:
    for code, profile in PROFILES.items():
        if name.lower() in (one.lower() for one in (code, profile.name, *profile.other_names)):
            return code
    return None


def count_headings(rows: list[Row]) -> int:
    """How many rows at the top are no words, where `find_header` knows none of them."""
    body = rows[1:_SAMPLE]
    is_table = sum(bool(row.rest) for row in body) > len(body) / 2
    titles = 0
    for place, row in enumerate(rows[: min(_MAX_HEADINGS, len(rows) - 1)]):
        below = rows[place + 1 : _SAMPLE]
        if _is_header(row, below):
            return place + 1
        if _is_title(row, below):
            titles = place + 1
        elif row.rest or not is_table:
            break
    return titles


def is_total(row: Row) -> bool:
    """Whether a last row sums up the table."""
    return bool(_TOTAL.fullmatch(row.first) and any(map(_NUMBER.fullmatch, row.rest)))


def may_be_title(first: Row, below: list[Row]) -> bool:
    is_odd = _stands_out(first, below) or _is_set_apart(first, below[:_SAMPLE])
    return is_odd or bool(_language_named(first.first))


def _is_set_apart(row: Row, below: list[Row]) -> bool:
    """By a blank line, where the rows below have none."""
    gaps = any(second.line > first.line + 1 for first, second in pairwise(below))
    return len(below) > 1 and below[0].line > row.line + 1 and not gaps


def _stands_out(first: Row, below: list[Row]) -> bool:
    """Whether it breaks the letter case, the order or the layout that all the others keep."""
    words = [row.first for row in below[:_SAMPLE] if row.first.isalpha()]
    if len(words) < 2:
        return False
    in_order = len(words) > 3 and all(a.lower() <= b.lower() for a, b in pairwise(words))
    return (
        any(all(map(case, words)) and not case(first.first) for case in (str.islower, str.isupper))
        or (in_order and first.first.lower() > words[0].lower())
        or all(bool(row.rest) != bool(first.rest) for row in below[:_SAMPLE])
    )


def _is_header(row: Row, below: list[Row]) -> bool:
    if _WORD_COLUMN.fullmatch(row.first):
        return True
    if not row.rest or _NUMBER.fullmatch(row.rest[0]):
        return False
    above_numbers = all(other.rest and _NUMBER.fullmatch(other.rest[0]) for other in below)
    return above_numbers or all(map(_OTHER_COLUMN.fullmatch, row.rest))


def _is_title(row: Row, below: list[Row]) -> bool:
    if row.first in ("", "sep") or " " in row.first:  # Excel writes "sep=;".
        return True
    unlike_a_word = not row.first.isalpha() or _stands_out(row, below)
    if _WORD_COLUMN.fullmatch(below[0].first):
        return unlike_a_word or _is_set_apart(row, below)
    return unlike_a_word and _is_set_apart(row, below)
