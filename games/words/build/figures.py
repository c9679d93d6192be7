"""Measure the shipped dictionaries: `python -m games.words.build.figures`."""

import argparse
import json
import random
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from games.rules.dictionary import Dictionary
from games.words.build import sources
from games.words.build.frequencies import Frequencies
from games.words.build.german_nouns import Nouns
from games.words.build.wordnet import WordNet
from games.words.folding import is_key
from games.words.languages import LANGUAGES
from games.words.shipped import shipped_dictionary

_FREQUENT = 3.0
_SAMPLE = 150


def measure(dictionary: Dictionary, downloads: Path) -> dict[str, object]:
    frequency = Frequencies(dictionary.language, downloads)
    reference = _reference_words(dictionary.language, downloads)
    frequent = {dictionary.fold(word) for word in reference if frequency(word) >= _FREQUENT}
    frequent = set(filter(is_key, frequent))
    common = list(dictionary.common)
    short = [key for key in common if 3 <= len(key) <= 5]
    words = map(dictionary.word, dictionary.accepted)
    return {
        "accepted": sum(1 for _ in dictionary.accepted),
        "common": len(common),
        "offensive": sum(1 for word in words if word and word.offensive),
        "frequent real words": len(frequent),
        "of those, accepted": _share(key in dictionary.accepted for key in frequent),
        "common words defined": _share(bool(dictionary.definition(key)) for key in common),
        "sample to read": " ".join(sorted(random.Random(1).sample(short, _SAMPLE))),
    }


def _reference_words(language: str, downloads: Path) -> set[str]:
    """Words that a second source takes for ordinary ones, and not for names."""
    if language == "en":
        return set(WordNet(sources.WORDNET.unpacked(downloads) / "usr/share/wordnet").senses)
    checked = sources.WNGERMAN.unpacked(downloads) / "usr/share/dict/ngerman"
    nouns = Nouns(sources.GERMAN_NOUNS.unpacked(downloads) / "german_nouns/nouns.csv")
    names = nouns.names | nouns.surnames
    return {
        word
        for word in checked.read_text("utf-8").split()
        if word[1:].islower() and word not in names and word.removesuffix("s") not in names
    }


def _share(hits: Iterable[bool]) -> str:
    return f"{fmean(hits):.1%}"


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
