"""The lines of a word list, whichever way it was saved."""

import codecs
import re
from typing import Literal

MAX_BYTES = 50 * 1024 * 1024
MAX_LINES = 1_200_000
MAX_LINE_LENGTH = 100_000

Problem = Literal[
    "too_large",
    "too_many_lines",
    "long_line",
    "not_text",
    "wrong_column",
    "no_words",
    "few_words",
    "too_varied",
]
_MESSAGES: dict[Problem, str] = {
    "too_large": "The file is larger than 50 MB.",
    "too_many_lines": "The file has more than 1.2 million lines.",
    "long_line": "A line has more than 100,000 characters. Put each word on a line of its own.",
    "not_text": "This is not a plain text file, or it is damaged. Save it as text or CSV in UTF-8.",
    "wrong_column": "The header puts the words in another column. Move them to the first.",
    "no_words": "No line has a word of two or more letters in its first column.",
    "few_words": "Over 200,000 lines hold hardly a word. Put the words alone in the first column.",
    "too_varied": "These words are too many and too unlike each other to be stored.",
}
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"<?xml", b"<!")
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"
# Windows-1252 has Š, š, Ž, ž and Ÿ where old Mac and DOS files have ä, ö, é, Ä and ü.
_UNSURE = re.compile("[ŠšŽžŸƒ]")
_LINE_ENDS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"
"""What `splitlines` knows beside CR and LF."""


class WordListError(Exception):
    """The file as a whole cannot be used."""

    def __init__(self, code: Problem) -> None:
        super().__init__(code)  # As its argument, the code survives pickling.
        self.code = code

    def __str__(self) -> str:
        return _MESSAGES[self.code]


def check_bytes(data: bytes) -> None:
    """Raises for what shows without decoding, which is quick enough for a web request."""
    if len(data) > MAX_BYTES:
        raise WordListError("too_large")
    if data.startswith(_DOCUMENTS):
        raise WordListError("not_text")
    if not _wide_encoding(data):
        if b"\0" in data:
            raise WordListError("not_text")
        _limit_lines(data.count(b"\n"), data.count(b"\r"))


def lines_of(data: bytes) -> list[str]:
    r"""
    >>> lines_of("Bär\r\nÖl".encode("cp1252")), lines_of("Bär\rÖl".encode("utf-16"))
    (['Bär', 'Öl'], ['Bär', 'Öl'])
    """
    check_bytes(data)
    text = _decode(data)
    if "\0" in text:
        raise WordListError("not_text")
    _limit_lines(text.count("\n"), text.count("\r"), sum(map(text.count, _LINE_ENDS)))
    for character in _INVISIBLE:
        text = text.replace(character, "")
    lines = text.replace("\r\r\n", "\n").splitlines()
    _limit_lines(len(lines))
    if max(map(len, lines), default=0) > MAX_LINE_LENGTH:
        raise WordListError("long_line")
    return lines


def _limit_lines(*counts: int) -> None:
    if max(counts) > MAX_LINES:
        raise WordListError("too_many_lines")


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise WordListError("not_text") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, because lists get pasted together from files in different encodings.
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    start = data[:1000]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) / 4 else None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return _UNSURE.sub("\N{REPLACEMENT CHARACTER}", line.decode("cp1252", errors="replace"))
