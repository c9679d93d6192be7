"""Turn what a language's sources say, and the patches, into the dictionary's entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Protocol

from games.words.build.entries import Entry, Meaning
from games.words.build.patches import Patches
from games.words.folding import fold, is_key

# A longer word fits no tray and no tower, so only a familiar one is worth its definition's bytes.
LONGEST_PLAYED = 10
FAMILIAR = 2.3


class Lexicon(Protocol):
    """One language's sources. Every method takes a real spelling."""

    def spellings(self) -> Iterable[str]: ...

    def frequency(self, spelling: str, /) -> float: ...

    def prominence(self, spelling: str) -> Sequence[float]:
        """Among the spellings of one key, the highest is shown."""

    def is_common(self, spelling: str) -> bool: ...

    def is_slur(self, spelling: str) -> bool:
        """Whether the sources themselves mark it as offensive."""

    def bases(self, spelling: str) -> Sequence[str]:
        """The forms that it may be an inflection of, or itself, the likeliest first."""

    def senses(self, base: str, spelling: str) -> Iterable[str]:
        """Clean definitions of the base that suit this form of it, the best first."""


class Assembly:
    def __init__(self, lexicon: Lexicon, patches: Patches) -> None:
        self._lexicon, self._patches = lexicon, patches
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for spelling in sorted({*lexicon.spellings(), *patches.allow}):
            key = self._key(spelling)
            if is_key(key) and key not in patches.deny:
                self._spellings[key].append(spelling)
        self._offensive = {key for key in self._spellings if self._is_offensive(key)}
        # A definition may use a slur that is not itself an accepted word.
        self._unprintable = self._offensive | patches.offensive.exact

    def entries(self) -> dict[str, Entry]:
        return {key: self._entry(key) for key in self._spellings}

    def _key(self, spelling: str) -> str:
        return fold(spelling, self._patches.language)

    def _is_offensive(self, key: str) -> bool:
        patches = self._patches
        forms = {form for s in self._spellings[key] for form in (s, *self._lexicon.bases(s))}
        suspects = [
            self._key(form)
            for form in forms
            if self._key(form) in patches.offensive or self._lexicon.is_slur(form)
        ]
        guilty = any(suspect not in patches.inoffensive for suspect in suspects)
        return guilty and key not in patches.inoffensive

    def _entry(self, key: str) -> Entry:
        lexicon, patches = self._lexicon, self._patches
        spellings = self._spellings[key]
        if len(spellings) > 1:
            spellings.sort(key=lambda s: (s in patches.allow, lexicon.prominence(s)), reverse=True)
        frequency = max(map(lexicon.frequency, spellings))
        if key in self._offensive:
            return Entry(tuple(spellings), frequency, offensive=True)
        common = key in patches.common or (
            any(map(lexicon.is_common, spellings)) and key not in patches.uncommon
        )
        defined = len(key) <= LONGEST_PLAYED or frequency >= FAMILIAR
        meaning = self._meaning(spellings) if defined else None
        return Entry(tuple(spellings), frequency, common, meaning=meaning)

    def _meaning(self, spellings: list[str]) -> Meaning | None:
        patched = self._patches.meanings
        for spelling in spellings:
            if spelling in patched:
                return patched[spelling]
            for base in self._lexicon.bases(spelling):
                for text in self._lexicon.senses(base, spelling):
                    if self._is_harmless(f"{base} {text}"):
                        return Meaning(base, text)
                if base in patched:
                    return patched[base]
        return None

    def _is_harmless(self, text: str) -> bool:
        return self._unprintable.isdisjoint(map(self._key, re.findall(r"[^\W\d_]+", text)))
