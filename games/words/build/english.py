"""English: SCOWL's words, WordNet's meanings and wordfreq's frequencies."""

import re
from collections.abc import Iterator
from pathlib import Path

from games.words.build.frequencies import Frequencies
from games.words.build.glosses import shorten
from games.words.build.sources import SCOWL, WORDNET
from games.words.build.wordnet import (
    ANIMAL,
    ARTIFACT,
    BODY,
    FOOD,
    NATURE,
    PLANT,
    WEATHER,
    Sense,
    WordNet,
)
from games.words.folding import fold

# SCOWL sorts words into sizes: the larger the size, the rarer the word.
_LARGEST_SIZE = 80
_RARE_SIZE = 70
_FAMOUS = 3.8
_VARIETIES = re.compile(r"english|american|british(_z|_variant_\d)?|variant_\d")
_CLOSED_COMPOUND = 1.8
"""From this frequency a noun that WordNet writes apart (key chain) counts as one word too."""
_CONCRETE = {ANIMAL, ARTIFACT, BODY, FOOD, NATURE, PLANT, WEATHER}
_UNSUITABLE = re.compile(
    r"\b(sexual\w*|(?<!either )sex|erotic|genital\w*|prostitut\w+|narcotic|cocaine|heroin"
    r"|marijuana|addict\w*|intoxicat\w+|alcoholic|liquor|tobacco|murder\w*|tortur\w+|firearm|feces"
    r"|urine|stupid)\b"
)


class English:
    def __init__(self, downloads: Path) -> None:
        self.frequency = Frequencies("en", downloads)
        self._wordnet = WordNet(WORDNET.unpacked(downloads) / "usr/share/wordnet")
        lists = SCOWL.unpacked(downloads) / "usr/share/dict/scowl"
        self._sizes = {w: size for w, size in _sizes(lists, "words").items() if w.islower()}
        self._names = proper_names(downloads)
        self._abbreviations = {word.lower() for word in _sizes(lists, "abbreviations")}

    def spellings(self) -> Iterator[str]:
        for word, size in self._sizes.items():
            doubtful = size == _LARGEST_SIZE and (
                word in self._names or word in self._abbreviations
            )
            if not self._is_read_as_a_name(word) and (not doubtful or word in self._wordnet.senses):
                yield word
        for word in self._wordnet.phrases.keys() - self._sizes.keys() - self._names.keys():
            if self.frequency(word) >= _CLOSED_COMPOUND:
                yield word
                yield from filter(self.frequency, [_with_s(word)])

    def _is_read_as_a_name(self, word: str) -> bool:
        """A berlin is a carriage, but whoever types it means the city. Short words are spared."""
        is_rare = len(word) > 3 and self._sizes[word] >= _RARE_SIZE
        return is_rare and word in self._names and self.frequency(word) >= _FAMOUS

    def names(self) -> Iterator[str]:
        return (name for name, size in self._names.items() if size <= 50 or self.frequency(name))

    def prominence(self, spelling: str) -> tuple[float, ...]:
        return (self.frequency(spelling),)

    def is_common(self, spelling: str) -> bool:
        size, frequency = self._sizes.get(spelling, _LARGEST_SIZE), self.frequency(spelling)
        sense = self._main_sense(spelling)
        if sense and (sense.brand or not sense.presentable):
            return False
        return (
            (size <= 20 and frequency >= 2.3)
            or (size <= 35 and frequency >= 2.7)
            or (size <= 50 and frequency >= 3.2 and spelling not in self._names)
        )

    def featured_bases(self) -> Iterator[str]:
        for word, size in self._sizes.items():
            frequency = self.frequency(word)
            if size > 50 or frequency < 2.2 or not self._is_base(word):
                continue
            sense = self._main_sense(word)
            if not sense or sense.part == "adv" or sense.brand or _UNSUITABLE.search(sense.gloss):
                continue
            # Print seldom names the things that every child knows, so they need far less of it.
            if sense.category in _CONCRETE:
                known = size <= 35 or frequency >= 2.6
            else:
                known = frequency >= (2.9 if size <= 20 else 3.2 if size <= 35 else 3.6)
            if known and sense.presentable:
                yield word

    def plain_forms(self, base: str) -> Iterator[str]:
        parts = {sense.part for sense in self._wordnet.senses.get(base, ())}
        forms = {_with_s(base)} if parts & {"noun", "verb"} or not parts else set()
        if "verb" in parts:
            forms |= self._verb_forms(base)
        return (
            form
            for form in forms
            if self._sizes.get(form, _LARGEST_SIZE) <= 50 and self.frequency(form) >= 2.3
            if base in self.bases(form)
        )

    def is_slur(self, spelling: str) -> bool:
        senses = self._wordnet.senses.get(spelling, [])
        return bool(senses) and all(sense.rude for sense in senses)

    def bases(self, spelling: str) -> list[str]:
        bases = [base for base, _part in self._wordnet.bases(_plain(spelling))]
        if bases:
            return list(dict.fromkeys(bases))
        singular = spelling.removesuffix("s")
        return [singular if singular in self._sizes or self.frequency(singular) else spelling]

    def senses(self, base: str, spelling: str) -> Iterator[str]:
        for sense in self._senses(base, spelling):
            if sense.presentable and (text := shorten(sense.gloss)):
                yield text

    def _senses(self, base: str, spelling: str) -> Iterator[Sense]:
        for part in (part for word, part in self._wordnet.bases(_plain(spelling)) if word == base):
            yield from (sense for sense in self._wordnet.senses[base] if sense.part == part)
        if base in self._wordnet.phrases:
            yield self._wordnet.phrases[base]

    def _main_sense(self, spelling: str) -> Sense | None:
        return next(self._senses(self.bases(spelling)[0], spelling), None)

    def _is_base(self, word: str) -> bool:
        """A form that is a word in its own right (tired, glasses) has to be labelled as one."""
        bases = self.bases(word)
        return bases[0] == word and not (len(bases) > 1 and word.endswith(("s", "ed", "ing")))

    def _verb_forms(self, verb: str) -> set[str]:
        irregular = self._wordnet.irregular_forms.get((verb, "verb"), set())
        stem = verb.removesuffix("e")
        forms = {form for form in irregular if form.endswith(("ed", "ing"))}
        return forms | {f"{stem}ed", f"{stem}ing", f"{verb}ing"}


def proper_names(downloads: Path) -> dict[str, int]:
    """In lower case, each with its SCOWL size."""
    sizes = _sizes(SCOWL.unpacked(downloads) / "usr/share/dict/scowl", "upper", "proper-names")
    return {name.lower(): size for name, size in sorted(sizes.items(), key=lambda at: -at[1])}


def everyday_words(downloads: Path) -> set[str]:
    sizes = _sizes(SCOWL.unpacked(downloads) / "usr/share/dict/scowl", "words")
    return {word for word, size in sizes.items() if size <= 20}


def _with_s(word: str) -> str:
    """
    >>> [_with_s(word) for word in ("cat", "box", "fly", "day")]
    ['cats', 'boxes', 'flies', 'days']
    """
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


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
