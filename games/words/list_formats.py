"""Turn each kind of word list file into lines, so that one reader serves them all."""

import html
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, islice
from typing import Any, Literal
from zipfile import ZipFile

from games.words.list_headings import names_words
from games.words.list_rows import MAX_CELLS
from games.words.list_text import (
    MAX_BYTES,
    WordListError,
    check_bytes,
    limit_lines,
    lines_of,
    text_of,
)

Note = Literal["stems_only", "other_sheets"]

_SAMPLE = 200
# Comments or a Markdown fence may come first.
_JSON = re.compile(r'(?:\s++|(?:#|//|```).*+|/\*[^*]*+\*/)*+(?=\[\s*+["{\[]|\{\s*+")')
_ANKI_SETTING = re.compile(r"#(separator|html|columns|(?:notetype|deck|tags|guid) column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKUP = re.compile(r"</?[a-zA-Z][^<>\t]*+>|\[sound:[^\[\]]*+\]")
_LINE_BREAK = re.compile(r"<br ?/?>|</div><div>", re.IGNORECASE)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_FLAGGED_STEM = re.compile(r"[^\s/]++/\S")


@dataclass(frozen=True)
class Sheet:
    lines: list[str]
    delimiter: str | None = None
    """None if the lines must show it."""
    header: tuple[str, ...] = ()
    """The names of the columns, where the format keeps them apart from the lines."""
    bookkeeping: frozenset[int] = frozenset()
    """Columns, from 0, that the format says hold no words."""
    note: Note | None = None


def sheet_of(data: bytes) -> Sheet:
    check_bytes(data)
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data)
    text = text_of(data)
    if before := _JSON.match(text):
        return _from_json("\n" * before[0].count("\n") + text[before.end() :].rstrip("` \r\n"))
    lines = lines_of(text)
    top = lines[:_SAMPLE]
    if settings := {found[1]: found[2] for found in map(_ANKI_SETTING.match, top) if found}:
        return _from_anki(lines, settings)
    if any(map(_FLAGGED_STEM.match, top)) and top[0].strip().isdecimal():
        return _from_hunspell(lines)
    return Sheet(lines)


def _from_anki(lines: list[str], settings: dict[str, str]) -> Sheet:
    separator = settings.get("separator", "tab").lower()
    delimiter = _ANKI_SEPARATORS.get(separator, separator if len(separator) == 1 else "\t")
    if settings.get("html") != "false":
        lines = [_without_markup(line) for line in lines]
    places = (place for name, place in settings.items() if name.endswith(" column"))
    return Sheet(
        lines,
        delimiter,
        header=tuple(settings["columns"].split(delimiter)) if "columns" in settings else (),
        bookkeeping=frozenset(int(place[:3]) - 1 for place in places if place.isdecimal()),
    )


def _without_markup(line: str) -> str:
    text = _MARKUP.sub("", _LINE_BREAK.sub("  ", line))
    return html.unescape(text.replace("&quot;", "”"))  # A straight one would end a quoted cell.


def _from_hunspell(lines: list[str]) -> Sheet:
    """The first line counts the stems, and an indented line is a comment."""
    stems = ("" if line[:1].isspace() else re.split("[/\t]", line)[0] for line in lines[1:])
    return Sheet(["", *stems], "\t", note="stems_only")


def _from_workbook(data: bytes) -> Sheet:
    """The sheet that was open when it was saved, as Excel's own CSV would have it."""
    import openpyxl  # noqa: PLC0415 - slow to import, and seldom needed

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MAX_BYTES:
            raise WordListError("workbook_too_large")
        with warnings.catch_warnings(action="ignore"):  # About styles and other parts unread.
            book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            filled = filter(any, (_lines(_rows_in(sheet)) for sheet in sheets))
            lines = next(filled, [])
            return Sheet(lines, "\t", note="other_sheets" if any(filled) else None)
    except (WordListError, MemoryError):
        raise
    except Exception:  # noqa: BLE001 - openpyxl lets out whatever its parsers raise
        raise WordListError("not_a_workbook") from None


def _rows_in(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    yield from sheet.iter_rows(values_only=True)


def _from_json(text: str) -> Sheet:
    limit_lines(sum(map(text.count, ",[{")) // 3)
    try:
        try:
            items = _unwrapped(json.loads(text))
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            items = json.loads(f"[{','.join(filter(str.strip, lines_of(text)))}]")  # JSON Lines.
    except (ValueError, RecursionError) as error:
        raise WordListError("broken_json", line=getattr(error, "lineno", 1)) from None
    objects = (item for item in items[:_SAMPLE] if isinstance(item, dict))
    header = tuple(islice(dict.fromkeys(chain.from_iterable(objects)), MAX_CELLS))
    rows = (map(item.get, header) if isinstance(item, dict) else _listed(item) for item in items)
    return Sheet(_lines(rows), "\t", header)


def _unwrapped(value: object) -> list[Any]:
    """The list in `{"words": [...]}`, or else a row for each key and each of its values."""
    if not isinstance(value, dict):
        return _listed(value)
    nested = [key for key, inner in value.items() if isinstance(inner, list | dict)]
    if len(nested) > 1:
        nested = list(filter(names_words, nested)) if len(value) < 10 else []
    if len(nested) == 1 and (names_words(nested[0]) or len(value) < 10):
        return _unwrapped(value[nested[0]])
    return [[key, one] for key, inner in value.items() for one in _listed(inner) or [None]]


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _lines(rows: Iterable[Iterable[object]]) -> list[str]:
    lines, size = [], 0
    for row in rows:
        lines.append("\t".join(map(_cell, islice(row, MAX_CELLS))).rstrip("\t"))
        # A workbook stores a repeated text once, so its lines can outgrow it.
        if (size := size + len(lines[-1])) > MAX_BYTES:
            raise WordListError("workbook_too_large")
        limit_lines(len(lines))
    return lines_of("\n".join(lines))


def _cell(value: object) -> str:
    if value is None or isinstance(value, list | dict):
        return ""
    text = _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", str(value))
    return "  ".join(text.replace("\t", "  ").replace('"', "”").splitlines())
