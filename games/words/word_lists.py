"""Read a word list as people keep it: a word a line, a vocabulary list, or a table."""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from games.rules.languages import PROFILES
from games.words.folding import fold, is_key
from games.words.graph_edits import MAX_ROWS, fits
from games.words.list_columns import Choice, Column, Table, Unclear
from games.words.list_entries import Part, Style
from games.words.list_formats import Note, Sheet, sheet_of
from games.words.list_headings import (
    TOP_ROWS,
    Row,
    count_headings,
    find_header,
    is_total,
    may_be_title,
)
from games.words.list_rows import MAX_CELLS, SET_OFF, Record, delimiter_of, records_of
from games.words.list_text import GARBLED, MAX_BYTES, WordListError, limit_lines

LONGEST_WORD = 80
MAX_SPELLINGS = 8
FIRST_LOOK = 200_000
"""A file that is hopeless after so many entries is not read to its end."""
_LONGEST_QUOTE = 100
_SAMPLES = 5

Reason = Literal[
    "heading", "several_words", "garbled", "foreign_letter", "not_letters", "too_short", "too_long"
]


class Line(NamedTuple):
    number: int
    text: str


class Skipped(NamedTuple):
    line: Line
    reason: Reason


@dataclass(frozen=True)
class Reading:
    """How the file was read, for an editor to check."""

    column: int | None
    """From 1. None if all were read."""
    part: Part
    columns: tuple[Column, ...]
    note: Note | None
    samples: list[tuple[str, str]] = field(default_factory=list)
    """The first lines that gave a word, each with that word."""


@dataclass(frozen=True)
class WordList:
    words: dict[str, tuple[str, ...]]
    """The spellings as the file has them, by key."""
    skipped: list[Skipped]
    """Every entry that gave no word, except blank lines and comments."""
    doubtful: Line | None
    """A first line that may be a word or a heading. `skipped` has it if it was left out."""
    lines_with_more: int
    """On how many lines something beside the word was ignored."""
    reading: Reading
    rows: list[Row] = field(default_factory=list)
    """If it was read `in_full`: each row that gave a word, in order and with repeats."""

    @property
    def skipped_counts(self) -> Counter[Reason]:
        return Counter(skipped.reason for skipped in self.skipped)


def read_word_file(
    path: Path, language: str, choice: Choice | None = None, known: Container[str] = ()
) -> WordList:
    with path.open("rb") as file:
        return read_word_list(file.read(MAX_BYTES + 1), language, choice, known)


def read_word_list(
    data: bytes,
    language: str,
    choice: Choice | None = None,
    known: Container[str] = (),
    *,
    in_full: bool = False,
) -> WordList:
    r"""Raises WordListError when the file as a whole is of no use.

    `known` holds the language's words, which show when its column is not the first.
    A short list can be read `in_full`: it keeps its rows, however many of them give no word.

    >>> read_word_list("Nr.;Wort\n1;der Bär, -en\n2;Öl".encode(), "de").words
    {'BAER': ('Bär',), 'OEL': ('Öl',)}
    """
    sheet = sheet_of(data)
    delimiter = sheet.delimiter or delimiter_of(sheet.lines)
    records = records_of(sheet.lines, delimiter)
    top = list(islice(records, TOP_ROWS))
    place = None if sheet.header else find_header(top)
    headings, top = ([], top) if place is None else (top[: place + 1], top[place + 1 :])
    table = Table(top, headings[-1].cells if headings else sheet.header, language)
    try:
        column, part, style = _decide(table, sheet, choice or Choice(), known)
        reading = Reading(None if column is None else column + 1, part, table.columns(), sheet.note)
        rows = _rows(chain(top, records), column, part, style, at_spaces=table.width == 1)
        lines = [record.line for record in headings]
        return _collect(sheet, lines, rows, reading, language, in_full=in_full)
    except Unclear as unclear:
        unclear.columns = table.columns()
        raise


def _decide(
    table: Table, sheet: Sheet, choice: Choice, known: Container[str]
) -> tuple[int | None, Part, Style]:
    if choice.column is not None:
        column = choice.column - 1
        if column < 0 or not table.cells(column):
            raise Unclear("no_such_column", column=choice.column)
    elif choice.part == "all":
        return None, "all", Style(table.language)
    elif not (choice.part or table.header or sheet.delimiter) and table.is_run_of_words():
        if len(table.rows) > 1:
            raise Unclear("several_words_a_line")
        return None, "all", Style(table.language)
    else:
        column = table.choose_column(sheet.bookkeeping, known)
    style = Style.of(table.cells(column), table.language)
    if choice.part in ("word", "all"):
        style = Style(table.language, style.has_articles)
    return column, choice.part or table.choose_part(column, style), style


def _rows(
    records: Iterable[Record], column: int | None, part: Part, style: Style, *, at_spaces: bool
) -> Iterator[Row]:
    count = 0
    for line, cells in records:
        if part == "all":
            chosen = cells if column is None else cells[column : column + 1]
            entries = [one for cell in chosen for one in SET_OFF.split(cell) if one]
            words = [style.take(entry, "word")[0] for entry in entries]
            words = " ".join(words).split() if at_spaces else words
            limit_lines(count := count + len(words))
            yield from (Row(line, word, ()) for word in words)
        elif column == 0 and len(cells) == 1 and cells[0].isalpha():  # The usual case, quickly.
            yield Row(line, cells[0], ())
        else:
            assert column is not None
            word, more = style.take(cells.pop(column) if column < len(cells) else "", part)
            yield Row(line, word, tuple(filter(None, (more, *cells[:MAX_CELLS]))))


def _collect(  # noqa: C901 - one loop, which a million lines go through
    sheet: Sheet,
    headings: list[int],
    rows: Iterator[Row],
    reading: Reading,
    language: str,
    *,
    in_full: bool,
) -> WordList:
    def quote(number: int) -> Line:
        return Line(number, sheet.lines[number - 1].strip()[:_LONGEST_QUOTE])

    top = list(islice(rows, TOP_ROWS))
    has_free_top = not (sheet.header or sheet.note == "stems_only" or reading.part == "all")
    if has_free_top and not headings:
        headings = [row.line for row in top[: count_headings(top)]]
        del top[: len(headings)]
    skipped = [Skipped(quote(number), "heading") for number in headings]
    words: dict[str, tuple[str, ...]] = {}
    kept: list[Row] = []
    taken = lines_with_more = 0
    for row, below in pairwise(chain(top, rows, [None])):
        assert row
        if below is None and is_total(row):
            skipped.append(Skipped(quote(row.line), "heading"))
            continue
        spelling, key, reason = word_in(row.first, language)
        if reason:
            text = spelling[:_LONGEST_QUOTE] if reading.part == "all" else quote(row.line).text
            skipped.append(Skipped(Line(row.line, text), reason))
            if len(skipped) > FIRST_LOOK + 10 * len(words):
                raise Unclear("few_words")
            continue
        if (taken := taken + 1) <= _SAMPLES:
            reading.samples.append((quote(row.line).text, spelling))
        lines_with_more += bool(row.rest)
        if in_full:
            kept.append(row._replace(first=spelling))
        if spelling not in (known := words.get(key, ())) and len(known) < MAX_SPELLINGS:
            words[key] = (*known, spelling)
            if len(words) == FIRST_LOOK and not known and not fits(words, MAX_ROWS):
                raise WordListError("too_varied")
    if not in_full:
        _require_most(taken, [one for one in skipped if one.reason != "heading"])
    is_doubtful = headings or (has_free_top and top and may_be_title(top[0], top[1:]))
    doubtful = quote(headings[0] if headings else top[0].line) if is_doubtful else None
    return WordList(words, skipped, doubtful, lines_with_more, reading, kept)


def _require_most(taken: int, faulty: list[Skipped]) -> None:
    if len(faulty) > taken:
        ((reason, _),) = Counter(one.reason for one in faulty).most_common(1)
        number, text = next(one.line for one in faulty if one.reason == reason)
        skipped, lines = len(faulty), len(faulty) + taken
        raise Unclear(
            "mostly_skipped", skipped=skipped, lines=lines, line=number, text=text, reason=reason
        )
    if not taken:
        raise WordListError("no_words")


def word_in(text: str, language: str) -> tuple[str, str, Reason | None]:
    """Its spelling and key, and why it is no word."""
    if text.isascii() and text.isalpha() and 2 <= len(text) <= LONGEST_WORD:
        return text, text.upper(), None  # A shortcut for the usual case.
    # Cut first, because normalising a long run of accents takes square time.
    spelling = unicodedata.normalize("NFC", text[: 3 * (LONGEST_WORD + 1)])
    key = fold(spelling[: LONGEST_WORD + 1], language)
    return spelling, key, _fault(spelling, key, language)


def _fault(spelling: str, key: str, language: str) -> Reason | None:
    if not spelling.isascii() and GARBLED.search(spelling):
        return "garbled"
    if is_key(key):
        if len(key) > LONGEST_WORD:
            return "too_long"
        return "foreign_letter" if _has_foreign_letter(spelling, language) else None
    if " " in spelling or all(map(is_key, key.split("/"))):
        return "several_words"
    return "too_short" if not key or is_key(key * 2) else "not_letters"


def _has_foreign_letter(spelling: str, language: str) -> bool:
    """Folding would hide it: Löffel is no way to write LOFFEL. The ligature ﬁ is not foreign."""
    profile = PROFILES[language]
    own = profile.accented + "".join(profile.spelled_out).lower()
    letters = unicodedata.normalize("NFKC", spelling).lower()
    return any(not letter.isascii() and letter not in own for letter in letters)
