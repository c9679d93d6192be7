"""The project's corrections to the sources, from the lists in `patches/`."""

import re
from collections.abc import Iterable
from pathlib import Path

from games.words.build.entries import Meaning
from games.words.folding import fold

FOLDER = Path(__file__).parent / "patches"


class KeySet:
    """Words, and patterns in which `*` stands for any letters.

    >>> keys = KeySet(["Bär", "*haus"], "de")
    >>> "BAER" in keys, "BAUMHAUS" in keys, "HAUSTUER" in keys
    (True, True, False)
    """

    def __init__(self, words: Iterable[str], language: str) -> None:
        keys = {fold(word, language) for word in words}
        self.exact = {key for key in keys if "*" not in key}
        patterns = (
            f"^{key}$".removeprefix("^*").removesuffix("*$").replace("*", ".*")
            for key in sorted(keys - self.exact)
        )
        self._pattern = re.compile("|".join(patterns) or "(?!)")

    def __contains__(self, key: str) -> bool:
        return key in self.exact or self._pattern.search(key) is not None


class Patches:
    def __init__(self, language: str, folder: Path = FOLDER) -> None:
        def lines(name: str) -> list[str]:
            text = (folder / f"{language}-{name}.txt").read_text(encoding="utf-8")
            return [line for line in text.splitlines() if line and not line.startswith("#")]

        def words(name: str) -> list[str]:
            return " ".join(lines(name)).split()

        self.language = language
        self.featured = set(words("featured"))
        self.unfeatured = KeySet(words("unfeatured"), language)
        self.allow = {*words("allow"), *words("common"), *self.featured}
        self.deny = KeySet(words("deny"), language)
        self.common = KeySet(words("common"), language)
        self.uncommon = KeySet(words("uncommon"), language)
        self.offensive = KeySet(words("offensive"), language)
        self.inoffensive = KeySet(words("inoffensive"), language)
        pairs = (line.split(": ", 1) for line in lines("meanings"))
        self.meanings = {base: Meaning(base, text) for base, text in pairs}
