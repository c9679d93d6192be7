"""A whole dictionary as flat arrays, read in place so that processes can share one mapped file.

A word's place in alphabetical order follows from the graph, and indexes one column per fact.
The file is a signature, a table of section sizes, then the sections. Integers are little-endian.

The lists of release 0.1.0 have no signature and end after the meanings. That release put any
common word forward, so their common words are all featured, and they know no names.
"""

import struct
from array import array
from collections.abc import Sequence
from itertools import accumulate
from mmap import mmap
from typing import NamedTuple

from games.rules.dictionary import Word
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, ROW, WordGraph
from games.words.folding import fold, has_umlaut
from games.words.spellings import spell

COMMON, OFFENSIVE = 1, 2
SIGNATURE = b"RSW2"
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
    featured: memoryview
    featured_bases: memoryview
    names: memoryview


HEADER = struct.Struct(f"<4s{len(Sections._fields)}I")
_FIRST_HEADER = struct.Struct("<10I")


def read_sections(data: bytes | mmap) -> Sections:
    signature, *sizes = HEADER.unpack_from(data)
    if signature == SIGNATURE:
        return Sections(*_split(data, HEADER.size, sizes))
    sections = _split(data, _FIRST_HEADER.size, _FIRST_HEADER.unpack_from(data))
    common, no_names = sections[1], memoryview(bytes(array("I", WordGraph.of(()).cells)))
    return Sections._make([*sections, common, common, no_names])


def _split(data: bytes | mmap, start: int, sizes: Sequence[int]) -> list[memoryview]:
    starts = accumulate((size + -size % ALIGNMENT for size in sizes), initial=start)
    view = memoryview(data)
    return [view[at : at + size] for at, size in zip(starts, sizes, strict=False)]


class PackedDictionary:
    def __init__(self, language: str, data: bytes | mmap) -> None:
        sections = read_sections(data)
        self.language = language
        self.accepted = WordGraph(sections.accepted.cast("I"))
        self.common = WordGraph(sections.common.cast("I"))
        self.featured = WordGraph(sections.featured.cast("I"))
        self.featured_bases = WordGraph(sections.featured_bases.cast("I"))
        self._names = WordGraph(sections.names.cast("I"))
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

    def is_name(self, key: str) -> bool:
        return key in self._names

    def word(self, key: str) -> Word | None:
        place = self._place(key)
        if place is None:
            return None
        shapes = self._shapes[self._shape_numbers[place]].split("|")
        common = bool(self._flags[place] & COMMON)
        return Word(
            key=key,
            spellings=tuple(spell(key, shape, self.language) for shape in shapes),
            frequency=self._frequencies[place] / 100,
            common=common,
            offensive=bool(self._flags[place] & OFFENSIVE),
            needs_umlaut=all(has_umlaut(shape, self.language) for shape in shapes),
            featured=common and key in self.featured,
            featured_base=common and key in self.featured_bases,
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
