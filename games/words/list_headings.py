"""Tell a word list's title and header from its first words."""

import re
from itertools import pairwise

from games.words.list_rows import Row
from games.words.list_text import WordListError

_MAX_HEADINGS = 6
_SAMPLE = 200
TOP_ROWS = _SAMPLE + 2
"""Nothing here looks further down than this."""
_WORD_COLUMN = re.compile(
    r"(head|key)?words?|word ?list|terms?|lemma|entry|entries|spelling"
    r"|(stich)?w(ort|örter|oerter)|w(ort|örter)liste|begriffe?|eintrag|vokabeln?",
    re.IGNORECASE,
)
_OTHER_COLUMN = re.compile(
    r"definitions?|meanings?|notes?|comments?|description|score|points|frequency|count|length"
    r"|language|category|id|bedeutung|erklärung|beschreibung|notiz|kommentar|punkte|häufigkeit"
    r"|anzahl|länge|sprache|kategorie|nr\.?",
    re.IGNORECASE,
)
_TOTAL = re.compile("totals?|sum|summe|gesamt|insgesamt", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?[\d.,]+")


def count_headings(rows: list[Row]) -> int:
    """How many rows at the top are no words. Raises if the header has the words elsewhere."""
    for place, row in enumerate(rows[:_MAX_HEADINGS]):
        if _WORD_COLUMN.fullmatch(row.first) and any(map(_OTHER_COLUMN.fullmatch, row.rest)):
            return place + 1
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
    return _stands_out(first, below) or _is_set_apart(first, below[:_SAMPLE])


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
    names_words = any(map(_WORD_COLUMN.fullmatch, row.rest))
    if names_words and (not row.first or _OTHER_COLUMN.fullmatch(row.first)):
        raise WordListError("wrong_column")
    if not row.rest or _NUMBER.fullmatch(row.rest[0]):
        return False
    above_numbers = all(other.rest and _NUMBER.fullmatch(other.rest[0]) for other in below)
    return above_numbers or all(map(_OTHER_COLUMN.fullmatch, row.rest))


def _is_title(row: Row, below: list[Row]) -> bool:
    if row.first == "sep" or " " in row.first:  # Excel's "sep=;", or a phrase.
        return True
    unlike_a_word = not row.first.isalpha() or _stands_out(row, below)
    if _WORD_COLUMN.fullmatch(below[0].first):
        return unlike_a_word or _is_set_apart(row, below)
    return unlike_a_word and _is_set_apart(row, below)
