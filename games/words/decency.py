"""Finds offensive words in text that people type: names, titles and clues."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from games.rules.dictionary import Dictionary
from games.words.build.patches import FOLDER, KeySet, Patches

MIN_PART = 3
MIN_PART_OF_A_WORD = 5
"""Shorter ones are in a dictionary's word by chance, as in "woodcock"."""
_DISGUISES = [str.maketrans("0134578@$!", f"O{one}EASTBAS{one}") for one in "IL"]
_CHUNK = re.compile(r"(?:[^\W_]|[@$]|!(?=\w))+")
_SPELLED_OUT = re.compile(r"(?<![^\W_])(?:[^\W_][\W_]{1,2}){2,}[^\W_](?![^\W_])")
_CAMEL_HUMP = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])")
_STRETCHED = re.compile(r"(.)\1{2,}")


def offensive_part(text: str, dictionaries: Sequence[Dictionary], language: str = "") -> str | None:
    """The first offensive word, as typed. Everyday words of `language` pass, like German "dick"."""
    text = _SPELLED_OUT.sub(lambda run: "".join(_CHUNK.findall(run[0])), text)
    chunks: list[str] = _CHUNK.findall(text)
    for chunk in chunks:
        for reading in _readings(chunk):
            if _is_offensive(reading, dictionaries, language):
                return chunk
    return None


def _readings(chunk: str) -> set[str]:
    """Digits may stand for letters or only follow them, and letters may be stretched.

    >>> sorted(_readings("Gr8Coool")), _readings("455")
    (['COL', 'COOL', 'GR', 'GRBCOL', 'GRBCOOL'], set())
    """
    if not any(map(str.isalpha, chunk)):
        return set()
    words = {word.upper() for word in (chunk, *_CAMEL_HUMP.split(chunk))}
    words |= {word.rstrip("0123456789") for word in words}
    plain = {part for word in words for part in re.findall(r"[^\W\d_]+", word)}
    plain |= {word.translate(disguise) for word, disguise in product(words, _DISGUISES)}
    return {_STRETCHED.sub(kept, word) for word, kept in product(plain, (r"\1", r"\1\1"))}


def _is_offensive(word: str, dictionaries: Sequence[Dictionary], language: str) -> bool:
    keys = [(dictionary, dictionary.fold(word)) for dictionary in dictionaries]
    if any(key in _innocent_names() for _, key in keys):
        return False
    if any(one.language == language and key in one.common for one, key in keys):
        return False
    entries = [entry for one, key in keys if (entry := one.word(key))]
    if any(entry.offensive or entry.common for entry in entries):
        return any(entry.offensive for entry in entries)
    return any(_hides_one(key, one, is_word=bool(entries)) for one, key in keys)


def _hides_one(key: str, dictionary: Dictionary, *, is_word: bool) -> bool:
    offensive, inoffensive = _lists(dictionary.language)
    if key in inoffensive:
        return False
    if key in offensive and not is_word:
        return True
    shortest = MIN_PART_OF_A_WORD if is_word else MIN_PART
    return not dictionary.is_name(key) and any(
        part in offensive.exact and part not in _innocent_names() and rest in dictionary.common
        for part, rest in _halves(key)
        if len(part) >= shortest
    )


def _halves(key: str) -> Iterator[tuple[str, str]]:
    for cut in range(MIN_PART, len(key) - MIN_PART + 1):
        yield key[:cut], key[cut:]
        yield key[cut:], key[:cut]


@cache
def _lists(language: str) -> tuple[KeySet, KeySet]:
    patches = Patches(language)
    return patches.offensive, patches.inoffensive


@cache
def _innocent_names() -> KeySet:
    _comment, *lines = (FOLDER / "innocent-names.txt").read_text(encoding="utf-8").splitlines()
    return KeySet(" ".join(lines).split(), "de")
