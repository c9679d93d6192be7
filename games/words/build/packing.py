"""Write entries in the form that `games.words.packed` reads."""

from array import array
from collections.abc import Iterable, Mapping
from functools import cache

from games.rules.word_graph import ENDS_WORD, ROW, WordGraph
from games.words.build.entries import Entry
from games.words.packed import ALIGNMENT, COMMON, HEADER, OFFENSIVE, SIGNATURE, Sections
from games.words.spellings import shape_of


def pack(entries: Mapping[str, Entry], names: Iterable[str] = ()) -> bytes:
    """Each tier is cut down to the one around it. An offensive word is only accepted."""
    accepted = WordGraph.of(entries)
    common = [key for key, entry in entries.items() if _flags(entry) == COMMON]
    featured = [key for key in common if entries[key].featured]
    ordered = [entries[key] for key in sorted(entries)]
    shapes: dict[str, int] = {}
    shape_numbers = [
        shapes.setdefault("|".join(map(shape_of, entry.spellings)), len(shapes))
        for entry in ordered
    ]
    meanings: dict[bytes, int] = {}
    meaning_numbers = [
        meanings.setdefault("\t".join(entry.meaning).encode(), len(meanings) + 1)
        if entry.meaning and not entry.offensive
        else 0
        for entry in ordered
    ]
    sections = Sections(
        accepted=memoryview(array("I", accepted.cells)),
        common=_graph(common),
        words_below=memoryview(array("I", _words_below(accepted))),
        flags=memoryview(bytes(map(_flags, ordered))),
        frequencies=memoryview(array("H", (round(entry.frequency * 100) for entry in ordered))),
        shape_numbers=memoryview(array("H", shape_numbers)),
        meaning_numbers=memoryview(array("I", meaning_numbers)),
        shapes=memoryview("\n".join(shapes).encode()),
        meaning_lengths=memoryview(array("H", map(len, meanings))),
        meanings=memoryview(b"".join(meanings)),
        featured=_graph(featured),
        featured_bases=_graph(key for key in featured if entries[key].featured_base),
        names=_graph(key for key in names if key not in entries),
    )
    padded = (bytes(section) + bytes(-section.nbytes % ALIGNMENT) for section in sections)
    return HEADER.pack(SIGNATURE, *(section.nbytes for section in sections)) + b"".join(padded)


def _graph(keys: Iterable[str]) -> memoryview:
    return memoryview(array("I", WordGraph.of(keys).cells))


def _flags(entry: Entry) -> int:
    return OFFENSIVE if entry.offensive else COMMON if entry.common else 0


def _words_below(graph: WordGraph) -> list[int]:
    @cache
    def count(node: int) -> int:
        children = filter(None, graph.cells[node : node + ENDS_WORD])
        return graph.cells[node + ENDS_WORD] + sum(map(count, children))

    return [count(node) for node in range(0, len(graph.cells), ROW)]
