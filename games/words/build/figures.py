"""Measure the shipped dictionaries: `python -m games.words.build.figures`."""

import argparse
import gzip
import json
import random
import sys
import zlib
from collections.abc import Collection
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from games.rules.dictionary import Dictionary
from games.words.build import sources
from games.words.build.frequencies import Frequencies
from games.words.languages import LANGUAGES
from games.words.shipped import shipped_dictionary

_FREQUENT = 3.0
_SAMPLE = 150


def measure(dictionary: Dictionary, downloads: Path) -> dict[str, object]:
    frequent = _frequent_reference_words(dictionary, downloads)
    words = [key for key in frequent if not dictionary.is_name(key)]
    common = list(dictionary.common)
    short = [key for key in common if 3 <= len(key) <= 5]
    entries = map(dictionary.word, dictionary.accepted)
    return {
        "accepted": sum(1 for _ in dictionary.accepted),
        "common": len(common),
        "featured": sum(1 for _ in dictionary.featured),
        "featured base forms": sum(1 for _ in dictionary.featured_bases),
        "offensive": sum(1 for word in entries if word and word.offensive),
        "reference words accepted": _accepted(frequent, dictionary),
        "without those refused as names": _accepted(words, dictionary),
        "in the held-out half of these": _accepted(list(filter(_is_held_out, words)), dictionary),
        "common words defined": f"{fmean(bool(dictionary.definition(key)) for key in common):.1%}",
        "sample to read": " ".join(sorted(random.Random(1).sample(short, _SAMPLE))),
    }


def _frequent_reference_words(dictionary: Dictionary, downloads: Path) -> set[str]:
    frequency = Frequencies(dictionary.language, downloads)
    lists = sources.TANGLET.unpacked(downloads) / "usr/share/tanglet/gamedata"
    words = gzip.decompress((lists / dictionary.language / "words").read_bytes()).decode().split()
    return {dictionary.fold(word) for word in words if frequency(word) >= _FREQUENT}


def _is_held_out(key: str) -> bool:
    """Never print this half's missing words: a patch made from them would spoil the figure."""
    return zlib.crc32(key.encode()) % 2 == 1


def _accepted(keys: Collection[str], dictionary: Dictionary) -> str:
    return f"{fmean(key in dictionary.accepted for key in keys):.2%} of {len(keys):,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--downloads", type=Path, default=sources.DOWNLOADS)
    downloads = parser.parse_args().downloads.resolve()
    with TemporaryDirectory() as cache:
        dictionaries = [shipped_dictionary(language, Path(cache)) for language in LANGUAGES]
        figures = {each.language: measure(each, downloads) for each in dictionaries}
    sys.stdout.write(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
