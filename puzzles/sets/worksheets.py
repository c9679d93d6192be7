"""Towers laid out in pages, for printing."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from puzzles.rules.sets import Entry

FEWEST_A_PAGE, MOST_A_PAGE = 6, 8


@dataclass(frozen=True)
class Page:
    numbered: list[tuple[int, Entry]]

    @property
    def columns(self) -> int:
        """Always two rows at most, so that towers of twelve stones fit."""
        return 3 if len(self.numbered) <= FEWEST_A_PAGE else 4

    @property
    def bank(self) -> list[str]:
        return [entry.spelling for _, entry in sorted(self.numbered, key=lambda one: one[1].key)]


def pages_of(entries: Sequence[Entry]) -> list[Page]:
    """As few pages as can be, filled evenly.

    >>> [[len(page.numbered) for page in pages_of([Entry("A", "a")] * n)] for n in (8, 9, 25, 30)]
    [[8], [6, 3], [7, 6, 6, 6], [8, 8, 7, 7]]
    """
    left, pages = list(enumerate(entries, start=1)), []
    while left:
        count = max(FEWEST_A_PAGE, ceil(len(left) / ceil(len(left) / MOST_A_PAGE)))
        pages.append(Page(left[:count]))
        del left[:count]
    return pages
