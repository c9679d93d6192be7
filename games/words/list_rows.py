"""Split a word list's lines into cells."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from games.words.list_text import MAX_LINE_LENGTH

MAX_CELLS = 100
_SAMPLE = 1000
_DELIMITERS = "\t;|,"
"""The likelier first: a comma is often part of an entry, as in `die Gurke, -n`."""
_QUOTED = re.compile(r'"[^"]*+"')
# The possessive quantifiers and the look-behind keep a long run of spaces from taking square time.
SET_OFF = re.compile(r"(?<!\s)(?:\s*[,;\t:=–—]\s*|\s++(?:[-|]\s+|(?=[(\[{]))|\s{2,})")
"""Punctuation or a wide gap, which ends an entry for certain. One space may be in a phrase."""
NUMBERING = re.compile(r"\s*+(?:\(?\d++[.)]\s*+|(?:\d++|[a-z]\)|[-–*•·▪◦☐□✓])\s++(?![-–:=]))")


class Record(NamedTuple):
    line: int
    """From 1."""
    cells: list[str]


def delimiter_of(lines: list[str]) -> str | None:
    r"""The one that most lines have equally often. None if the lines are no table.

    >>> delimiter_of(["die Gurke, -n;cucumber", "der Igel;hedgehog"]), delimiter_of(["a", "b"])
    (';', None)
    """
    filled = (line for line in lines if line.strip() and not _is_comment(line))
    sample = [_QUOTED.sub("", line) for line in islice(filled, _SAMPLE)]

    def regularity(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in sample if delimiter in line)
        if 2 * counts.total() < len(sample):
            return 0
        return len(sample) if delimiter == "\t" else max(counts.values(), default=0)

    best = max(_DELIMITERS, key=regularity)
    return best if regularity(best) else None


def records_of(lines: list[str], delimiter: str | None) -> Iterator[Record]:
    """Without blank lines and comments. One at a time, since a large table would not fit in memory.

    >>> list(records_of(["# pets", "cat: it purrs", "", "ice cream"], None))
    [Record(line=2, cells=['cat', 'it purrs']), Record(line=4, cells=['ice cream'])]
    """
    lines = ["" if "#" in line and _is_comment(line) else line for line in lines]
    for number, cells in _split(lines, delimiter or ","):
        if len(cells) == 1 and cells[0].isalpha():  # A shortcut for the usual case.
            yield Record(number, cells)
            continue
        if cells and delimiter is None:
            entry = cells[0].partition("#")[0].strip()
            if numbered := NUMBERING.match(entry):
                entry = entry[numbered.end() :] or entry
            cells[:1] = SET_OFF.split(entry, MAX_CELLS)
        cells[:] = map(str.strip, cells)
        if any(cells) and not cells[0].startswith("#"):
            yield Record(number, cells)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _split(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # If it is not CSV after all, a stray quotation mark must not swallow the lines after it.
    with suppress(csv.Error):
        if any('"' in line for line in lines):
            deque(_csv_records(lines, delimiter), maxlen=0)
            return _csv_records(lines, delimiter)
    return enumerate((line.split(delimiter) for line in lines), start=1)


def _csv_records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    start, length = 1, 0

    def feed() -> Iterator[str]:
        nonlocal length
        for line in lines:
            if (length := length + len(line)) > MAX_LINE_LENGTH:
                raise csv.Error("a record never ends")
            yield f"{line}\n"  # Or a cell of two lines would have its words run together.

    reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)
    for cells in reader:
        if reader.line_num > start and not any(cells[1:]):
            raise csv.Error("a word never spans lines")
        yield start, cells
        start, length = reader.line_num + 1, 0
