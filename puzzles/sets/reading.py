"""Turns a maker's list into words and clues, with a reason for each entry that is of no use."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts.names.decency import validate_inoffensive
from games.kit.errors import TooLarge
from games.kit.refusals import SKIP_REASONS
from games.rules.dictionary import Dictionary
from games.words.list_columns import Choice, Unclear
from games.words.list_entries import Style
from games.words.list_formats import sheet_of
from games.words.list_headings import Row
from games.words.list_rows import NUMBERING
from games.words.word_lists import WordList, read_word_list, word_in
from puzzles.rules.sets import LONGEST, Entry
from puzzles.sets.grammar import after_german_forms, after_grammar

MAX_BYTES = 48 * 1024
MAX_UNPACKED_BYTES = 2 * 1024 * 1024
MAX_LINES = 200
MAX_CLUE_LENGTH = 80
_LONGEST_QUOTE = 40
_INVISIBLE = re.compile("[\0-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CLUE_MARK = re.compile(r'[:=;|\t–—(\[{"#]| -')
_SLASHED_PLURAL = re.compile(r"^([^:=,;\t(]*\b[A-ZÄÖÜ]\w{1,20})/(?:e|en|er|n|s)\b")
_SLASHED_FORMS = re.compile(r"^[\w. ]+(?:/ [\w ]+)+")
_NEXT_NUMBER = re.compile(r" (?=\d+[.)] )")
_NUMBERED_WORD = re.compile(r"\d+[.)] (?:\w+ )?\w+")
_EXCLAIMED = re.compile(r"^(\w+)[!?]+\s*$")


@dataclass(frozen=True)
class Remark:
    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        text = self.text if len(self.text) <= _LONGEST_QUOTE else f"{self.text[:_LONGEST_QUOTE]}…"
        values = {"text": tidied(text), "reason": self.reason.rstrip(".")}
        return gettext("“%(text)s”: %(reason)s.") % values


@dataclass
class WordsRead:
    entries: list[Entry] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    """The maker must correct or remove these."""
    left_out: list[Remark] = field(default_factory=list)
    """Headings and repeats, which lose no word."""
    lines: list[tuple[int, str]] = field(default_factory=list)
    """The list in plain form, each line with its number in the original."""

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in sorted(self.lines, key=lambda line: line[0]))

    def add(self, line: int, text: str, clue: str, dictionary: Dictionary) -> None:
        spelling, key, fault = word_in(text, dictionary.language)
        entry = Entry(key, spelling, tidied(clue))
        if any(key == earlier.key for earlier in self.entries):
            self.left_out.append(Remark(line, text, gettext("It is in the list already")))
            return
        self.lines.append((line, f"{text}: {entry.clue}" if entry.clue else text))
        if reason := _worded(fault) if fault else _objection(entry, dictionary):
            self.problems.append(Remark(line, text, reason))
        else:
            self.entries.append(entry)


def tidied(text: str) -> str:
    return " ".join(_INVISIBLE.sub(" ", unicodedata.normalize("NFC", text[:1000])).split())


def read_pairs(pairs: Iterable[tuple[str, str]], dictionary: Dictionary) -> WordsRead:
    """Words and clues that are apart already, as the API has them."""
    read, style = WordsRead(), Style(dictionary.language)
    for line, (typed, clue) in enumerate(pairs, start=1):
        word, more = style.take(tidied(typed), "word")
        is_whole = word and not after_grammar(more, word, dictionary.language)
        read.add(line, word if is_whole else tidied(typed), clue, dictionary)
    return read


def read_list(data: bytes, dictionary: Dictionary) -> WordsRead:
    """Raises Refused if the list as a whole is of no use."""
    language = dictionary.language
    _require_small(data)
    sheet = sheet_of(data)
    lines = sheet.lines
    if len(_filled(lines)) > MAX_LINES:
        raise TooLarge("list_too_long", most=MAX_LINES)
    is_text = not (sheet.delimiter or sheet.header or sheet.note)
    if is_text and (plain := _without_punctuation(lines, language)) != lines:
        lines, data = plain, "\n".join(plain).encode()
    listed, read = _word_list(data, _filled(lines), language), WordsRead()
    has_header = any(column.name for column in listed.reading.columns)
    for row in listed.rows[:MAX_LINES]:
        clue = _clue_in(lines[row.line - 1], row, language, has_header=has_header)
        read.add(row.line, row.first, clue, dictionary)
    for (number, text), reason in listed.skipped[:MAX_LINES]:
        remarks = read.left_out if reason == "heading" else read.problems
        remarks.append(Remark(number, text, _worded(reason)))
        if reason != "heading":
            read.lines.append((number, tidied(text.replace("\t", ": "))))
    read.problems.sort(key=lambda remark: remark.line)
    return read


def _filled(lines: list[str]) -> list[str]:
    return [line for line in lines if line.strip()]


def _without_punctuation(lines: list[str], language: str) -> list[str]:
    """
    >>> _without_punctuation(["die Flocke/n: Fällt leise", "Hurra!"], "de")
    ['die Flocke: Fällt leise', 'Hurra']
    """
    lines = [one for line in lines for one in _entries_in(unicodedata.normalize("NFC", line))]
    filled = _filled(lines)
    if len(filled) == 1 and _is_sentence(filled[0], language):
        return [" ".join(re.findall(r"\w+(?:['’-]\w+)*", tidied(line))) for line in lines]
    return [_EXCLAIMED.sub(r"\1", _SLASHED_PLURAL.sub(r"\1", line)) for line in lines]


def _entries_in(line: str) -> list[str]:
    """
    >>> _entries_in("1. der Hund   4. laufen"), _entries_in("der Ball / die Bälle: Rund / bunt")
    (['1. der Hund', '4. laufen'], ['der Ball, die Bälle: Rund / bunt'])
    """
    numbered = _NEXT_NUMBER.split(" ".join(line.split()))
    if len(numbered) > 1 and all(map(_NUMBERED_WORD.fullmatch, numbered)):
        return numbered
    return [_SLASHED_FORMS.sub(lambda forms: forms[0].replace(" / ", ", "), line)]


def _is_sentence(line: str, language: str) -> bool:
    """As opposed to one word with its clue."""
    if NUMBERING.match(line):
        return False
    head, *clue = _CLUE_MARK.split(line, maxsplit=1)
    signs = ("!" in head, " " in Style(language).take(head, "word")[0])
    return all(signs) if clue else any(signs)


def _require_small(data: bytes) -> None:
    """The reader's own limits are for editors, and would let anyone keep the server busy."""
    unpacked = 0
    with suppress(BadZipFile, ValueError, NotImplementedError):  # The reader words those.
        unpacked = sum(part.file_size for part in ZipFile(BytesIO(data)).infolist())
    if len(data) > MAX_BYTES or unpacked > MAX_UNPACKED_BYTES:
        raise TooLarge("list_too_long", most=MAX_LINES)


def _word_list(data: bytes, lines: list[str], language: str) -> WordList:
    """Where an editor would be asked how to read it, this decides: the maker sees the towers."""
    words = [Style(language).take(line, "word") for line in lines]
    is_greeting = len(words) == 1 and " " in words[0][0] and not words[0][1]
    choice = Choice(part="all") if is_greeting else None
    try:
        return read_word_list(data, language, choice, in_full=True)
    except Unclear as unclear:
        is_run = unclear.code == "several_words_a_line" and len(unclear.columns) > 2
        choice = Choice(part="all") if is_run else Choice(column=1, part="word")
        return read_word_list(data, language, choice, in_full=True)


def _clue_in(line: str, row: Row, language: str, *, has_header: bool) -> str:
    """The first text beside the word. Unless it is a table's cell, it runs to the line's end."""
    clue = next(filter(None, (after_grammar(one, row.first, language) for one in row.rest)), "")
    start = line.find(clue, line.find(row.first) + len(row.first))
    mark = line[: max(start, 0)].rstrip(" ")[-1:]
    if clue and start >= 0 and mark != '"':
        rest = line[start:].partition("\t")[0]
        is_cell = mark in (";", "|") or (mark == "," and has_header)
        clue = (rest.partition(mark)[0] if is_cell else rest).rstrip(" ,;")
    clue = clue[1:-1] if re.fullmatch(r"\([^()]*\)|\[[^][]*\]", clue) else clue
    if language != "de" or mark == ":":  # The form's help says that a clue follows a colon.
        return clue
    return after_german_forms(tidied(clue), row.first)


def _worded(reason: str) -> str:
    if reason == "too_short":
        return gettext("Fewer than two letters")
    return str(SKIP_REASONS[reason])


def _objection(entry: Entry, dictionary: Dictionary) -> str:
    if len(entry.key) > LONGEST:
        return gettext("It needs %(count)s stones, and a tower has at most %(most)s") % {
            "count": len(entry.key),
            "most": LONGEST,
        }
    if len(entry.clue) > MAX_CLUE_LENGTH:
        return gettext("Its clue has more than %(most)s characters") % {"most": MAX_CLUE_LENGTH}
    word = dictionary.word(entry.key)
    if (word and word.offensive) or is_offensive(entry.spelling, dictionary.language):
        return gettext("It is marked as offensive")
    is_rude = is_offensive(entry.clue, dictionary.language)
    return gettext("Its clue holds an offensive word") if is_rude else ""


def is_offensive(text: str, language: str) -> bool:
    try:
        validate_inoffensive(text, language)
    except ValidationError:
        return True
    return False
