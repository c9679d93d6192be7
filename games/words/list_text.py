"""The lines of a word list that was saved as text, and the limits for any word list."""

import re

import charset_normalizer

from games.rules.errors import Refused

MAX_BYTES = 50 * 1024 * 1024
MAX_LINES = 1_200_000
MAX_LINE_LENGTH = 100_000
# Among all encodings, a short list is often taken for a wrong one.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"<?xml", b"<!")
_INVISIBLE = "\ufeff\u200b\u200c\u200e\u200f\u2060\xad\x1a"
_JOINS_NO_EMOJI = re.compile("\u200d(?![\u2190-\u2bff\U0001f000-\U0001faff])")
_LINE_ENDS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"
"""What `splitlines` knows beside CR and LF."""
GARBLED = re.compile("[ÃÂ][^\x00-\x7fÀ-ÿ]|\N{REPLACEMENT CHARACTER}")
"""UTF-8 that was once read as Windows-1252 (StraÃŸe), or a letter that was lost."""


class WordListError(Refused):
    """The file as a whole cannot be used."""


def check_bytes(data: bytes) -> None:
    """Raises for what shows without decoding, which is quick enough for a web request."""
    if len(data) > MAX_BYTES:
        raise WordListError("too_large")
    if data.startswith(_DOCUMENTS):
        raise WordListError("not_text")
    limit_lines(data.count(b"\n"), data.count(b"\r"))


def text_of(data: bytes) -> str:
    """
    >>> text_of("Bär".encode("cp1252")), text_of("Bär".encode("utf-16"))
    ('Bär', 'Bär')
    """
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise WordListError("unknown_encoding")
    if decoded.encoding == "cp1252" and GARBLED.search(text):
        raise WordListError("mixed_encodings")
    return text.lstrip("\ufeff")


def lines_of(text: str) -> list[str]:
    limit_lines(text.count("\n"), text.count("\r"), sum(map(text.count, _LINE_ENDS)))
    for character in _INVISIBLE:
        text = text.replace(character, "")
    lines = _JOINS_NO_EMOJI.sub("", text).replace("\r\r\n", "\n").splitlines()
    limit_lines(len(lines))
    if max(map(len, lines), default=0) > MAX_LINE_LENGTH:
        raise WordListError("long_line")
    return lines


def limit_lines(*counts: int) -> None:
    if max(counts) > MAX_LINES:
        raise WordListError("too_many_lines")
