"""Find the word in an entry such as `3. die Gurke, -n`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self, get_args

from games.rules.languages import PROFILES
from games.words.list_rows import NUMBERING, SET_OFF

Part = Literal["word", "first", "last", "all"]
PARTS: tuple[Part, ...] = get_args(Part)

_LONGEST_ENTRY = 400
_QUOTES = "\"“”„‚‘'"
# A plural ending, a gender or a part of speech: Gurke -n, Gurke/-n, Gurke(n), Igel m, spoon n.
_MARKS = re.compile(r"(?: (?:[-¨]\S*+|(?:[mfnv]|pl|sg|nt|adj|adv)\.?)|/-\w*+|\(\w{1,5}\))++$")
_CAPITALS_THEN_TEXT = re.compile(r"[A-ZÄÖÜẞ]{2,}+ .*[a-z]")


def _any_of(texts: tuple[str, ...]) -> str:
    return "|".join(map(re.escape, texts)) or "(?!)"


@cache
def _article(language: str) -> re.Pattern[str]:
    """Also `der/die`, `(to)` and `sich etw.`"""
    one = _any_of(PROFILES[language].articles)
    return re.compile(rf"(?:\(?(?:{one})(?:/(?:{one}))*\)? ){{1,2}}", re.IGNORECASE)


@cache
def _tail(language: str) -> re.Pattern[str]:
    """The end of `Lehrer*in`, `borrow sth.` or `tell sb/sth`."""
    profile = PROFILES[language]
    ending = rf"[/*_·](?:{_any_of(profile.gender_endings)})"
    placeholders = rf"(?:[ /](?:{_any_of(profile.placeholders)})\b\.?)++"
    return re.compile(rf"(?:{ending}|{placeholders})$", re.IGNORECASE)


def _without_tail(entry: str, language: str) -> str:
    return _tail(language).sub("", entry)


def split_entry(cell: str) -> tuple[str, str]:
    """The entry without numbering and marks, and what is set off after it.

    >>> split_entry("3. die Gurke -n"), split_entry("cat (it purrs)")
    (('die Gurke', ''), ('cat', '(it purrs)'))
    """
    text = cell[:_LONGEST_ENTRY].partition("#")[0].strip()
    if numbered := NUMBERING.match(text):
        text = text[numbered.end() :] or text
    entry, *more = SET_OFF.split(text, maxsplit=1)
    return _MARKS.sub("", " ".join(entry.strip(_QUOTES).split())), "".join(more)


def is_article(text: str, language: str) -> bool:
    return bool(_article(language).fullmatch(f"{text} "))


@dataclass(frozen=True)
class Style:
    """How a list writes its entries. Only many lines together tell `cat a pet` from `ice cream`."""

    language: str
    has_articles: bool = False
    has_definitions: bool = False

    @classmethod
    def of(cls, cells: list[str], language: str) -> Self:
        entries = [entry for cell in cells if (entry := split_entry(cell)[0])]
        entries = [_without_tail(entry, language) for entry in entries]
        articles = sum(bool(_article(language).match(entry)) for entry in entries)
        plain = cls(language, has_articles=articles > 1 and articles > len(entries) / 5)
        phrases = sum(" " in plain._without_article(entry) for entry in entries)
        return cls(language, plain.has_articles, has_definitions=phrases > len(entries) / 2)

    def take(self, cell: str, part: Part) -> tuple[str, str]:
        """The chosen part of a cell, and the text after it that is left out.

        >>> Style("en").take("to climb", "word"), Style("en").take("ice cream", "last")
        (('climb', ''), ('cream', ''))
        """
        if cell.isalpha():
            return cell, ""
        entry, more = split_entry(cell)
        entry = _without_tail(entry, self.language)
        if part == "last":
            return entry.rpartition(" ")[2], more
        entry = self._without_article(entry)
        if part == "first" or _CAPITALS_THEN_TEXT.match(entry):
            entry, _, definition = entry.partition(" ")
            more = f"{definition} {more}".strip()
        return entry, more

    def _without_article(self, entry: str) -> str:
        found = _article(self.language).match(entry)
        if not found:
            return entry
        rest = entry[found.end() :]
        # Among definitions, `to towards` is the entry for TO.
        is_lone = " " not in rest and not self.has_definitions
        return rest if self.has_articles or is_lone else entry
