"""A whole dictionary as flat arrays, read in place so that processes can share one mapped file.

A word's place in alphabetical order follows from the graph, and indexes one column per fact.
The file is a table of section sizes, then the sections. Integers are little-endian.
"""

import struct
from array import array
from itertools import accumulate
from mmap import mmap
from typing import NamedTuple

from games.rules.dictionary import Word
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, ROW, WordGraph
from games.words.folding import fold, has_umlaut
from games.words.spellings import spell

COMMON, OFFENSIVE = 1, 2
ALIGNMENT = 4


class Sections(NamedTuple):
    accepted: memoryview
    common: memoryview
    words_below: memoryview
    """For each row of the accepted graph, how many words end at or beyond it."""
    flags: memoryview
    frequencies: memoryview
    """In hundredths."""
    shape_numbers: memoryview
    meaning_numbers: memoryview
    """From 1; 0 for none."""
    shapes: memoryview
    """One line for each number: the shapes of a word's spellings, with `|` between them."""
    meaning_lengths: memoryview
    meanings: memoryview
    """Each is a base form, a tab and its definition."""


HEADER = struct.Struct(f"<{len(Sections._fields)}I")


def read_sections(data: bytes | mmap) -> Sections:
    sizes = HEADER.unpack_from(data)
    starts = accumulate((size + -size % ALIGNMENT for size in sizes), initial=HEADER.size)
    view = memoryview(data)
    return Sections(*(view[at : at + size] for at, size in zip(starts, sizes, strict=False)))


class PackedDictionary:
    def __init__(self, language: str, data: bytes | mmap) -> None:
        sections = read_sections(data)
        self.language = language
        self.accepted = WordGraph(sections.accepted.cast("I"))
        self.common = WordGraph(sections.common.cast("I"))
        self._words_below = sections.words_below.cast("I")
        self._flags = sections.flags
        self._frequencies = sections.frequencies.cast("H")
        self._shape_numbers = sections.shape_numbers.cast("H")
        self._meaning_numbers = sections.meaning_numbers.cast("I")
        self._shapes = str(sections.shapes, "utf-8").split("\n")
        self._meaning_ends = array("I", accumulate(sections.meaning_lengths.cast("H"), initial=0))
        self._meanings = sections.meanings

    def fold(self, text: str) -> str:
        return fold(text, self.language)

    def word(self, key: str) -> Word | None:
        place = self._place(key)
        if place is None:
            return None
        shapes = self._shapes[self._shape_numbers[place]].split("|")
        return Word(
            key=key,
            spellings=tuple(spell(key, shape, self.language) for shape in shapes),
            frequency=self._frequencies[place] / 100,
            common=bool(self._flags[place] & COMMON),
            offensive=bool(self._flags[place] & OFFENSIVE),
            needs_umlaut=all(has_umlaut(shape, self.language) for shape in shapes),
        )

    def definition(self, key: str) -> str | None:
        """An inflected form names its base form first: "mouse: any of numerous small rodents"."""
        place = self._place(key)
        if place is None or not (number := self._meaning_numbers[place]):
            return None
        start, end = self._meaning_ends[number - 1 : number + 1]
        base, text = str(self._meanings[start:end], "utf-8").split("\t")
        return text if self.fold(base) == key else f"{base}: {text}"

    def _place(self, key: str) -> int | None:
        """How many words sort before this one."""
        cells, words_below = self.accepted.cells, self._words_below
        node, place = ROOT, 0
        for letter in key:
            column = COLUMN.get(letter)
            if column is None:
                return None
            place += cells[node + ENDS_WORD]
            for earlier in filter(None, cells[node : node + column]):
                place += words_below[earlier // ROW]
            node = cells[node + column]
        return place if cells[node + ENDS_WORD] else None
