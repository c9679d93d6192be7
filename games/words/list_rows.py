"""Split a word list's lines into the word and whatever follows it."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, starmap
from typing import NamedTuple

from games.words.list_text import MAX_LINE_LENGTH

_SAMPLE = 1000
_LAYOUT_SAMPLE = 10_000
_MAX_CELLS = 100
# The possessive quantifiers and the look-behind keep a long run of spaces from taking square time.
_DELIMITER = re.compile(r'(?:"[^"]*+"\s*?|[^",;\t|]*+)([,;\t|])')
# Punctuation or a wide gap sets off a definition for certain. One space may be a phrase.
_SET_OFF = re.compile(r"(?<!\s)(?:\s*[,;\t|:=–—]\s*|\s++(?:-\s+|(?=[(\[]))|\s{2,})")
_CAPITALS_THEN_TEXT = re.compile(r"[A-ZÄÖÜẞ]{2,}+\s.*[a-z]")


class Row(NamedTuple):
    line: int
    """From 1."""
    first: str
    rest: tuple[str, ...]
    """The other cells that hold anything, or the definition."""


def rows_of(lines: list[str]) -> Iterator[Row]:
    """Without blank lines and comments. One at a time, since a large table would not fit in memory.

    >>> list(rows_of(["# pets", "cat: it purrs", "", "ice cream", "dog"]))[:2]
    [Row(line=2, first='cat', rest=('it purrs',)), Row(line=4, first='ice cream', rest=())]
    """
    lines = ["" if "#" in line and line.lstrip().startswith("#") else line for line in lines]
    rows = filter(None, _rows(lines))
    sample = list(islice(rows, _LAYOUT_SAMPLE))
    # Only many lines together tell "cat a small pet" from "ice cream".
    defined = sum(" " in row.first for row in sample) > len(sample) / 2
    for row in chain(sample, rows):
        is_split = " " in row.first and (defined or _CAPITALS_THEN_TEXT.match(row.first))
        yield _split_at_space(row) if is_split else row


def _rows(lines: list[str]) -> Iterator[Row | None]:
    delimiters = Counter(found[1] for line in lines[:_SAMPLE] if (found := _DELIMITER.match(line)))
    delimiter = max(delimiters, key=delimiters.__getitem__, default=",")
    # If it is not CSV after all, a stray quotation mark must not swallow the lines after it.
    with suppress(csv.Error):
        if any('"' in line for line in lines):
            deque(_csv_records(lines, delimiter), maxlen=0)
            return starmap(_row, _csv_records(lines, delimiter))
    return (
        Row(number, line, ())
        if line.isalpha()
        else _row(number, line.split(delimiter, _MAX_CELLS)[:_MAX_CELLS])
        for number, line in enumerate(lines, start=1)
    )


def _csv_records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    start, length = 1, 0

    def feed() -> Iterator[str]:
        nonlocal length
        for line in lines:
            if (length := length + len(line)) > MAX_LINE_LENGTH:
                raise csv.Error("a record never ends")
            yield line

    reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)
    for cells in reader:
        if reader.line_num > start and not any(cells[1:]):
            raise csv.Error("a word never spans lines")
        yield start, cells[:_MAX_CELLS]
        start, length = reader.line_num + 1, 0


def _row(line: int, cells: list[str]) -> Row | None:
    if not cells:
        return None
    first, *rest = cells
    if not first.isalpha():
        if first.lstrip().startswith("#"):
            return None
        first, *definition = _SET_OFF.split(first.partition("#")[0].strip(), maxsplit=1)
        first, rest = " ".join(first.strip('"“”„').split()), definition + rest
    filled = tuple(filter(None, map(str.strip, rest))) if rest else ()
    return Row(line, first, filled) if first or filled else None


def _split_at_space(row: Row) -> Row:
    word, _, definition = row.first.partition(" ")
    return Row(row.line, word, (definition, *row.rest)) if definition else row
