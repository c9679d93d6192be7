"""Split a word list's lines into the word and whatever follows it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

_SAMPLE = 1000
_DELIMITER = re.compile(r'(?:"[^"]*"|[^",;\t|]*)\s*?([,;\t|])')
# Punctuation or a wide gap sets off a definition for certain. One space may be a phrase.
_SET_OFF = re.compile(r"\s*[,;\t|:=–—]\s*|\s+-\s+|\s+(?=[(\[])|\s{2,}")
_CAPITALS_THEN_TEXT = re.compile(r"[A-ZÄÖÜẞ]{2,}\s.*[a-z]")


class Row(NamedTuple):
    line: int
    """From 1."""
    first: str
    rest: tuple[str, ...]
    """The other cells that hold anything, or the definition."""


def rows_of(lines: list[str]) -> list[Row]:
    """Without blank lines and comments.

    >>> rows_of(["# pets", "cat: it purrs", "", "ice cream", "dog"])[:2]
    [Row(line=2, first='cat', rest=('it purrs',)), Row(line=4, first='ice cream', rest=())]
    """
    lines = ["" if line.lstrip().startswith("#") else line for line in lines]
    rows = [row for line, cells in _records(lines) if (row := _row(line, cells))]
    # Only the file as a whole tells "cat a small pet" from "ice cream".
    defined = sum(" " in row.first for row in rows) > len(rows) / 2
    return [
        _split_at_space(row) if defined or _CAPITALS_THEN_TEXT.match(row.first) else row
        for row in rows
    ]


def _records(lines: list[str]) -> list[tuple[int, list[str]]]:
    delimiters = Counter(found[1] for line in lines[:_SAMPLE] if (found := _DELIMITER.match(line)))
    delimiter = max(delimiters, key=delimiters.__getitem__, default=",")
    try:
        return list(_csv_records(lines, delimiter))
    except csv.Error:
        # Not CSV after all: a stray quotation mark must not swallow the lines after it.
        return [(number, line.split(delimiter)) for number, line in enumerate(lines, start=1)]


def _csv_records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    for cells in reader:
        if reader.line_num > start and not any(cells[1:]):
            raise csv.Error("a word never spans lines")
        yield start, cells
        start = reader.line_num + 1


def _row(line: int, cells: list[str]) -> Row | None:
    if not cells:
        return None
    first, *rest = cells
    if not first.isalpha():
        if first.lstrip().startswith("#"):
            return None
        first, *definition = _SET_OFF.split(first.partition("#")[0].strip(), maxsplit=1)
        first, rest = " ".join(first.strip('"“”„').split()), definition + rest
    filled = tuple(filter(None, map(str.strip, rest)))
    return Row(line, first, filled) if first or filled else None


def _split_at_space(row: Row) -> Row:
    word, _, definition = row.first.partition(" ")
    return Row(row.line, word, (definition, *row.rest)) if definition else row
