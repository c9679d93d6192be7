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
SHORTEST_PLAYED = 3


class Lexicon(Protocol):
    """One language's sources. Every method takes a real spelling."""

    def spellings(self) -> Iterable[str]: ...

    def frequency(self, spelling: str, /) -> float: ...

    def prominence(self, spelling: str) -> Sequence[float]:
        """Among the spellings of one key, the highest is shown."""

    def is_common(self, spelling: str) -> bool: ...

    def featured_bases(self) -> Iterable[str]:
        """Base forms of nouns, verbs and adjectives that are well known and seem harmless."""

    def plain_forms(self, base: str) -> Iterable[str]:
        """Its familiar plural and regular verb forms."""

    def names(self) -> Iterable[str]:
        """Proper names. Some may be words too."""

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
        self._bases = self._featurable({*lexicon.featured_bases(), *patches.featured})
        self._bases = {base for base in self._bases if self._definition(base, base)}
        forms = {form for base in self._bases for form in lexicon.plain_forms(base)}
        self._featured = self._bases | self._featurable(forms)

    def entries(self) -> dict[str, Entry]:
        return {key: self._entry(key) for key in self._spellings}

    def names(self) -> set[str]:
        keys = {self._key(name) for name in self._lexicon.names()}
        return set(filter(is_key, keys - self._spellings.keys()))

    def _featurable(self, spellings: set[str]) -> set[str]:
        return {
            spelling
            for spelling in spellings
            if SHORTEST_PLAYED <= len(key := self._key(spelling)) <= LONGEST_PLAYED
            and spelling in self._spellings.get(key, ())
            and key not in self._offensive
            and key not in self._patches.unfeatured
            and key not in self._patches.uncommon
        }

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
            spellings.sort(key=self._prominence, reverse=True)
        frequency = max(map(lexicon.frequency, spellings))
        if key in self._offensive:
            return Entry(tuple(spellings), frequency, offensive=True)
        defined = len(key) <= LONGEST_PLAYED or frequency >= FAMILIAR
        meaning = self._meaning(spellings) if defined else None
        featured = meaning is not None and not self._featured.isdisjoint(spellings)
        return Entry(
            tuple(spellings),
            frequency,
            common=featured or key in patches.common or any(map(self._is_common, spellings)),
            meaning=meaning,
            featured=featured,
            featured_base=not self._bases.isdisjoint(spellings),
        )

    def _prominence(self, spelling: str) -> tuple[float, ...]:
        """A featured word is shown, and explained, as the word that it was chosen for."""
        ranks = (self._patches.featured, self._bases, self._patches.allow, self._featured)
        return (*(spelling in rank for rank in ranks), *self._lexicon.prominence(spelling))

    def _is_common(self, spelling: str) -> bool:
        """An uncommon word takes its inflections with it."""
        return self._lexicon.is_common(spelling) and not any(
            self._key(form) in self._patches.uncommon
            for form in (spelling, *self._lexicon.bases(spelling)[:1])
        )

    def _meaning(self, spellings: list[str]) -> Meaning | None:
        for spelling in spellings:
            for base in self._explaining(spelling):
                if meaning := self._definition(base, spelling):
                    return meaning
        return None

    def _explaining(self, spelling: str) -> Sequence[str]:
        """The base forms whose definition it may show. A featured form shows a featured one."""
        if spelling in self._bases or spelling in self._patches.meanings:
            return [spelling]
        bases = self._lexicon.bases(spelling)
        if spelling in self._featured:
            return sorted(bases, key=lambda base: base not in self._bases)
        return bases

    def _definition(self, base: str, spelling: str) -> Meaning | None:
        """A patch replaces the base form's own sense, so "ducked" keeps that of the verb."""
        text, patch = self._sense(base, spelling), self._patches.meanings.get(base)
        if patch and text in (None, self._sense(base, base)):
            return patch
        return Meaning(base, text) if text else None

    def _sense(self, base: str, spelling: str) -> str | None:
        senses = self._lexicon.senses(base, spelling)
        return next((text for text in senses if self._is_harmless(f"{base} {text}")), None)

    def _is_harmless(self, text: str) -> bool:
        return self._unprintable.isdisjoint(map(self._key, re.findall(r"[^\W\d_]+", text)))
