"""Read a word list as people save it: a word a line, or the first column of a table."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from games.words.folding import fold, is_key
from games.words.list_headings import count_headings, is_total, may_be_title
from games.words.list_rows import rows_of
from games.words.list_text import MOST_BYTES, WordListError, lines_of

LONGEST_WORD = 80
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
        return read_word_list(file.read(MOST_BYTES + 1), language)


def read_word_list(data: bytes, language: str) -> WordList:
    r"""Raises WordListError when the file as a whole is of no use.

    >>> read_word_list("Wort;Punkte\nBär;3\nÖl;2".encode(), "de").words
    {'BAER': ('Bär',), 'OEL': ('Öl',)}
    """
    lines = lines_of(data)
    rows = rows_of(lines)

    def quote(number: int) -> Line:
        return Line(number, lines[number - 1].strip()[:_LONGEST_QUOTE])

    headings = count_headings(rows)
    skipped = [Skipped(quote(row.line), "heading") for row in rows[:headings]]
    words: dict[str, tuple[str, ...]] = {}
    lines_with_more = 0
    for row in rows[headings:]:
        if row is rows[-1] and is_total(row):
            skipped.append(Skipped(quote(row.line), "heading"))
            continue
        spelling = unicodedata.normalize("NFC", row.first)
        key = fold(spelling[: LONGEST_WORD + 1], language)
        if reason := _fault(spelling, key):
            skipped.append(Skipped(quote(row.line), reason))
            continue
        lines_with_more += bool(row.rest)
        if spelling not in (known := words.get(key, ())):
            words[key] = (*known, spelling)
    if not words:
        raise WordListError("no_words")
    doubtful = quote(rows[0].line) if headings or may_be_title(rows[0], rows[1:]) else None
    return WordList(words, skipped, doubtful, lines_with_more)


def _fault(spelling: str, key: str) -> Reason | None:
    if _GARBLED.search(spelling):
        return "garbled"
    if is_key(key):
        return "too_long" if len(key) > LONGEST_WORD else None
    if " " in spelling:
        return "several_words"
    return "too_short" if not key or is_key(key * 2) else "not_letters"
