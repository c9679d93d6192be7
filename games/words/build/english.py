"""English: SCOWL's words, WordNet's meanings and wordfreq's frequencies."""

import re
from collections.abc import Iterator
from pathlib import Path

from games.words.build.frequencies import Frequencies
from games.words.build.glosses import shorten
from games.words.build.sources import SCOWL, WORDNET
from games.words.build.wordnet import WordNet
from games.words.folding import fold

# SCOWL sorts words into sizes: the larger the size, the rarer the word.
_LARGEST_SIZE = 80
_VARIETIES = re.compile(r"english|american|british(_z|_variant_\d)?|variant_\d")


class English:
    def __init__(self, downloads: Path) -> None:
        self.frequency = Frequencies("en", downloads)
        self._wordnet = WordNet(WORDNET.unpacked(downloads) / "usr/share/wordnet")
        lists = SCOWL.unpacked(downloads) / "usr/share/dict/scowl"
        self._sizes = {w: size for w, size in _sizes(lists, "words").items() if w.islower()}
        self._names = {word.lower() for word in _sizes(lists, "upper", "proper-names")}
        self._abbreviations = {word.lower() for word in _sizes(lists, "abbreviations")}

    def spellings(self) -> Iterator[str]:
        for word, size in self._sizes.items():
            doubtful = size == _LARGEST_SIZE and (
                word in self._names or word in self._abbreviations
            )
            if not doubtful or word in self._wordnet.senses:
                yield word

    def prominence(self, spelling: str) -> tuple[float, ...]:
        return (self.frequency(spelling),)

    def is_common(self, spelling: str) -> bool:
        size, frequency = self._sizes.get(spelling, _LARGEST_SIZE), self.frequency(spelling)
        return (
            (size <= 20 and frequency >= 2.3)
            or (size <= 35 and frequency >= 2.7)
            or (size <= 50 and frequency >= 3.2 and spelling not in self._names)
        )

    def is_slur(self, spelling: str) -> bool:
        senses = self._wordnet.senses.get(spelling, [])
        return bool(senses) and all(sense.rude for sense in senses)

    def bases(self, spelling: str) -> list[str]:
        bases = [base for base, _part in self._wordnet.bases(_plain(spelling))]
        if not bases and spelling.endswith("s") and spelling[:-1] in self._sizes:
            return [spelling[:-1]]
        return list(dict.fromkeys(bases))

    def senses(self, base: str, spelling: str) -> Iterator[str]:
        for part in (part for word, part in self._wordnet.bases(_plain(spelling)) if word == base):
            for sense in self._wordnet.senses[base]:
                if sense.part == part and sense.presentable and (text := shorten(sense.gloss)):
                    yield text


def _plain(spelling: str) -> str:
    return fold(spelling, "en").lower()


def _sizes(lists: Path, *kinds: str) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for path in lists.iterdir():
        variety, kind = path.stem.split("-", 1)
        size = int(path.suffix[1:])
        if kind in kinds and size <= _LARGEST_SIZE and _VARIETIES.fullmatch(variety):
            for word in path.read_text("utf-8").split():
                sizes[word] = min(size, sizes.get(word, size))
    return sizes
