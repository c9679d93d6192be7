"""Read a word list as people save it: a word a line, or the first column of a table."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from games.words.folding import fold, is_key
from games.words.graph_edits import MAX_ROWS, fits
from games.words.list_headings import TOP_ROWS, count_headings, is_total, may_be_title
from games.words.list_rows import rows_of
from games.words.list_text import MAX_BYTES, WordListError, lines_of

LONGEST_WORD = 80
MAX_SPELLINGS = 8
FIRST_LOOK = 200_000
"""A file that is hopeless after so many entries is not read to its end."""
_LONGEST_QUOTE = 100

Reason = Literal["heading", "several_words", "garbled", "not_letters", "too_short", "too_long"]
REASONS: dict[Reason, str] = {
    "heading": "a title, header or total",
    "several_words": "more than one word",
    "garbled": "letters damaged by a wrong encoding",
    "not_letters": "a character that is not a Latin letter",
    "too_short": "fewer than two letters in the first column",
    "too_long": f"more than {LONGEST_WORD} letters",
}
# UTF-8 that was once read as Windows-1252 (StraÃŸe), or a letter that was lost (Stra�e).
_GARBLED = re.compile("[ÃÂ][^\x00-\x7fÀ-ÿ]|\N{REPLACEMENT CHARACTER}")


class Line(NamedTuple):
    number: int
    text: str


class Skipped(NamedTuple):
    line: Line
    reason: Reason


@dataclass(frozen=True)
class WordList:
    words: dict[str, tuple[str, ...]]
    """The spellings as the file has them, by key."""
    skipped: list[Skipped]
    """Every line that gave no word, except blank lines and comments."""
    doubtful: Line | None
    """A first line that may be a word or a heading. `skipped` has it if it was left out."""
    lines_with_more: int
    """On how many lines something after the word was ignored."""

    @property
    def skipped_counts(self) -> Counter[Reason]:
        return Counter(skipped.reason for skipped in self.skipped)


def read_word_file(path: Path, language: str) -> WordList:
    with path.open("rb") as file:
        return read_word_list(file.read(MAX_BYTES + 1), language)


def read_word_list(data: bytes, language: str) -> WordList:
    r"""Raises WordListError when the file as a whole is of no use.

    >>> read_word_list("Wort;Punkte\nBär;3\nÖl;2".encode(), "de").words
    {'BAER': ('Bär',), 'OEL': ('Öl',)}
    """
    lines = lines_of(data)
    rows = rows_of(lines)
    top = list(islice(rows, TOP_ROWS))

    def quote(number: int) -> Line:
        return Line(number, lines[number - 1].strip()[:_LONGEST_QUOTE])

    headings = count_headings(top)
    skipped = [Skipped(quote(row.line), "heading") for row in top[:headings]]
    words: dict[str, tuple[str, ...]] = {}
    lines_with_more = 0
    for row, below in pairwise(chain(top[headings:], rows, [None])):
        assert row
        if below is None and is_total(row):
            skipped.append(Skipped(quote(row.line), "heading"))
            continue
        spelling = row.first
        if spelling.isascii() and spelling.isalpha() and 2 <= len(spelling) <= LONGEST_WORD:
            key = spelling.upper()  # A shortcut for the usual case.
        else:
            # Cut first, because normalising a long run of accents takes square time.
            spelling = unicodedata.normalize("NFC", spelling[: 3 * (LONGEST_WORD + 1)])
            key = fold(spelling[: LONGEST_WORD + 1], language)
            if reason := _fault(spelling, key):
                skipped.append(Skipped(quote(row.line), reason))
                if len(skipped) > FIRST_LOOK + 10 * len(words):
                    raise WordListError("few_words")
                continue
        lines_with_more += bool(row.rest)
        if spelling not in (known := words.get(key, ())) and len(known) < MAX_SPELLINGS:
            words[key] = (*known, spelling)
            if len(words) == FIRST_LOOK and not known and not fits(words, MAX_ROWS):
                raise WordListError("too_varied")
    if not words:
        raise WordListError("no_words")
    doubtful = quote(top[0].line) if headings or may_be_title(top[0], top[1:]) else None
    return WordList(words, skipped, doubtful, lines_with_more)


def _fault(spelling: str, key: str) -> Reason | None:
    if not spelling.isascii() and _GARBLED.search(spelling):
        return "garbled"
    if is_key(key):
        return "too_long" if len(key) > LONGEST_WORD else None
    if " " in spelling:
        return "several_words"
    return "too_short" if not key or is_key(key * 2) else "not_letters"
