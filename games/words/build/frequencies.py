"""How often words occur, from wordfreq's data."""

import gzip
from pathlib import Path

import msgpack  # type: ignore[import-untyped]

from games.words.build.sources import WORDFREQ


class Frequencies:
    """On the Zipf scale: 3 is once in a million words. Letter case is lost, and ß is ss."""

    def __init__(self, language: str, downloads: Path) -> None:
        path = WORDFREQ.unpacked(downloads) / f"wordfreq/data/large_{language}.msgpack.gz"
        _header, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
        # Band n holds the words whose share of all text is 10 ** (-n / 100).
        self.by_word: dict[str, float] = {
            word: (900 - band) / 100 for band, words in enumerate(bands) for word in words
        }

    def __call__(self, spelling: str) -> float:
        return self.by_word.get(spelling.casefold(), 0.0)
