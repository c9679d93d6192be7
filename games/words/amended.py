"""A base list with changes, read in place from one file, as the base list itself is.

The file has the sizes of its sections, the accepted graph, a graph for each tier, then the notes:
sorted lines of key, spellings and mark, for words that are marked or not in the base list.
"""

import struct
from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate, pairwise
from mmap import mmap

from games.rules.dictionary import Dictionary, Word
from games.rules.word_graph import WordGraph
from games.words.changes import Changes
from games.words.folding import has_umlaut
from games.words.graph_edits import edited

FORMAT = 2
"""Part of a cached file's name, because a cache outlives the release that wrote it."""
_HEADER = struct.Struct("<5Q")
# For each of `_tiers`, the marks that put a word in it.
_RAISING_MARKS = (("common", "featured"), ("featured",), ("featured",))


class AmendedDictionary:
    def __init__(self, base: Dictionary, data: mmap) -> None:
        *graphs, notes = pairwise(accumulate(_HEADER.unpack_from(data), initial=_HEADER.size))
        self.language = base.language
        self.accepted, self.common, self.featured, self.featured_bases = (
            WordGraph(memoryview(data)[start:end].cast("I")) for start, end in graphs
        )
        self._base = base
        self._data = data
        self._notes = range(*notes)

    def fold(self, text: str) -> str:
        return self._base.fold(text)

    def is_name(self, key: str) -> bool:
        return self._base.is_name(key) and key not in self.accepted

    def word(self, key: str) -> Word | None:
        if key not in self.accepted:
            return None
        written, mark = self._note(key)
        if (word := self._base.word(key)) is None:
            spellings = tuple((written or key).split("|"))
            umlaut = all(has_umlaut(spelling, self.language) for spelling in spellings)
            word = Word(key, spellings, 0.0, common=False, offensive=False, needs_umlaut=umlaut)
        if not mark:
            return word
        return replace(
            word,
            offensive=word.offensive or mark == "offensive",
            common=key in self.common,
            featured=key in self.featured,
            featured_base=key in self.featured_bases,
        )

    def definition(self, key: str) -> str | None:
        word = self.word(key)
        return self._base.definition(key) if word and not word.offensive else None

    def notes(self) -> dict[str, str]:
        lines = self._data[self._notes.start : self._notes.stop].decode().splitlines()
        return dict(line.split("\t", 1) for line in lines)

    def _note(self, key: str) -> list[str]:
        wanted = f"{key}\t".encode()
        place = bisect_left(self._notes, wanted, key=self._line_at)
        line = self._line_at(self._notes[place]) if place < len(self._notes) else b""
        return line.decode().split("\t")[1:] if line.startswith(wanted) else ["", ""]

    def _line_at(self, position: int) -> bytes:
        start = self._data.rfind(b"\n", self._notes.start, position) + 1 or self._notes.start
        return self._data[start : self._data.find(b"\n", position)]


def amend(base: Dictionary, before: Dictionary, changes: Changes) -> list[bytes | memoryview]:
    """The content of the file for `before` with the changes made."""
    notes = before.notes() if isinstance(before, AmendedDictionary) else {}
    for key, spellings in changes.added.items():
        if key not in base.accepted:
            notes[key] = f"{spellings}\t{_field(notes, key, 1)}"
    for key, mark in changes.marks.items():
        notes[key] = f"{_field(notes, key, 0)}\t{mark}"
    wanted = dict.fromkeys(changes.removed, False) | dict.fromkeys(changes.added, True)
    accepted = _with(WordGraph.of(()) if changes.afresh else before.accepted, wanted)
    marks = {key: _field(notes, key, 1) for key in (*wanted, *changes.marks)}
    graphs = [accepted]
    for shipped, earlier, raising in zip(_tiers(base), _tiers(before), _RAISING_MARKS, strict=True):
        members = {
            key: (mark in raising and not _is_offensive(base, key) if mark else key in shipped)
            and key in accepted
            for key, mark in marks.items()
        }
        graphs.append(_with(WordGraph.of(()) if changes.afresh else earlier, members))
    sections = [
        *(memoryview(graph.cells).cast("B") for graph in graphs),  # type: ignore[arg-type]
        memoryview("".join(f"{key}\t{notes[key]}\n" for key in sorted(notes)).encode()),
    ]
    return [_HEADER.pack(*map(len, sections)), *sections]


def _tiers(dictionary: Dictionary) -> tuple[WordGraph, ...]:
    return dictionary.common, dictionary.featured, dictionary.featured_bases


def _is_offensive(dictionary: Dictionary, key: str) -> bool:
    word = dictionary.word(key)
    return word is not None and word.offensive


def _field(notes: dict[str, str], key: str, number: int) -> str:
    return notes.get(key, "\t").split("\t")[number]


def _with(graph: WordGraph, wanted: dict[str, bool]) -> WordGraph:
    return edited(
        graph, {key: listed for key, listed in wanted.items() if (key in graph) != listed}
    )
