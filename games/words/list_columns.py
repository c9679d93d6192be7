"""Choose the column of a word list, and the part of its entries, that hold the words."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

from games.words.folding import fold
from games.words.list_entries import Part, Style, is_article, split_entry
from games.words.list_headings import column_named
from games.words.list_rows import MAX_CELLS, Record
from games.words.list_text import WordListError

_EXAMPLES = 3
_LONGEST_EXAMPLE = 30
_BEGINS_AS_TEXT = re.compile(r"[^\W\d_]{2}|[^\W\d_] ")
# Hardly a definition does without a digit, a sign or one of these.
_PROSE = re.compile(
    r"[^\w\s]|\d|\b(?:an?|the|of|to|or|and|in|for|with|that|is|ein\w{0,2}|de[rmns]|die|das|und"
    r"|oder|von|mit|für|zu[mr]?|im|ist)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Choice:
    """What an editor asked for. None leaves it to the reader."""

    column: int | None = None
    """From 1."""
    part: Part | None = None


@dataclass(frozen=True)
class Column:
    number: int
    name: str
    examples: tuple[str, ...]

    def __str__(self) -> str:
        named = f"{self.number} {self.name}".strip()
        return f"{named}: {' · '.join(self.examples)}"


class Unclear(WordListError):
    """Another `Choice` may make the file readable."""

    columns: tuple[Column, ...] = ()


class Table:
    """The first rows of a list, without its header. Columns count from 0 here."""

    def __init__(self, body: list[Record], header: Sequence[str], language: str) -> None:
        self.rows = [record.cells[:MAX_CELLS] for record in body]
        self.header, self.language = list(header), language
        self.width = max(map(len, self.rows), default=1)

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if column < len(row) and row[column]]

    def columns(self) -> tuple[Column, ...]:
        names = (*self.header, *[""] * self.width)
        return tuple(
            Column(place + 1, _cut(names[place]), tuple(map(_cut, cells[:_EXAMPLES])))
            for place in range(self.width)
            if (cells := self.cells(place))
        )

    def choose_column(self, bookkeeping: Container[int], known: Container[str]) -> int:
        """Raises Unclear rather than guess between two columns of words."""
        if (named := column_named(self.header, self.language)) is not None:
            return named
        texts = [one for one in range(self.width) if one not in bookkeeping and self._is_text(one)]
        if not texts:
            return 0
        first, *others = texts
        rivals = [one for one in others if self._are_words(self._taken(one))]
        if rivals and self._repeats(first):
            raise Unclear("column_repeats", column=first + 1)
        for rival in rivals:
            if self._share(first, known) < 0.25 and self._share(rival, known) > 0.75:
                raise Unclear("column_unknown", column=first + 1, other=rival + 1)
        return first

    def choose_part(self, column: int, style: Style) -> Part:
        """For a column that an editor has not said how to read."""
        if not style.has_definitions:
            return "word"
        entries = [style.take(cell, "first") for cell in self.cells(column)]
        defined = sum(
            bool(_PROSE.search(more)) or (word.isupper() and not more.isupper())
            for word, more in entries
        )
        if 4 * defined < len(entries) or _repeat([word for word, _ in entries]):
            raise Unclear("several_words_a_line")
        return "first"

    def is_run_of_words(self) -> bool:
        """Whether the lines look like `pillow, ladder, spoon`, as a table of forms does too."""
        filled = [list(filter(None, row)) for row in self.rows]
        runs = [row for row in filled if len(row) > 2 and all(map(self._is_word, row))]
        is_table = any(map(self._repeats, range(self.width)))
        return 2 * len(runs) >= len(filled) > 0 and not is_table

    def _is_word(self, cell: str) -> bool:
        word = Style(self.language).take(cell, "word")[0]
        return len(word) > 1 and word.isalpha() and not is_article(word, self.language)

    def _are_words(self, words: list[str]) -> bool:
        return 2 * sum(map(str.isalpha, words)) > len(self.rows) and not _repeat(words)

    def _is_text(self, column: int) -> bool:
        """Not numbers, dates, marks or articles."""
        entries = (split_entry(cell)[0] for cell in self.cells(column))
        texts = (one for one in entries if _BEGINS_AS_TEXT.match(one))
        return 2 * sum(not is_article(one, self.language) for one in texts) >= len(self.rows)

    def _taken(self, column: int) -> list[str]:
        return [Style(self.language).take(cell, "word")[0] for cell in self.cells(column)]

    def _repeats(self, column: int) -> bool:
        return _repeat(self._taken(column))

    def _share(self, column: int, known: Container[str]) -> float:
        words = self._taken(column)
        return sum(fold(word, self.language) in known for word in words) / max(len(words), 3)


def _repeat(words: list[str]) -> bool:
    return len(set(words)) < 0.7 * len(words)


def _cut(text: str) -> str:
    shown = "".join(one if one.isprintable() else " " for one in text[:_LONGEST_EXAMPLE])
    return shown if len(text) <= _LONGEST_EXAMPLE else f"{shown}…"
