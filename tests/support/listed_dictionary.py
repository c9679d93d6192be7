"""A small dictionary held in memory."""

from collections.abc import Iterable

from games.rules.dictionary import Word
from games.rules.word_graph import WordGraph
from games.words.folding import fold, has_umlaut, is_key


class ListedDictionary:
    """Made from real spellings. Common and offensive words are accepted too.

    Unless `featured` says otherwise, every common word is a featured base form. `inflected` words
    are common and featured, but no base forms.

    >>> dictionary = ListedDictionary("de", ["Bär", "Feuer"], common=["Feuer"])
    >>> list(dictionary.accepted), list(dictionary.common)
    (['BAER', 'FEUER'], ['FEUER'])
    """

    def __init__(
        self,
        language: str,
        words: Iterable[str],
        *,
        common: Iterable[str] | None = None,
        offensive: Iterable[str] = (),
        featured: Iterable[str] | None = None,
        inflected: Iterable[str] = (),
        names: Iterable[str] = (),
    ) -> None:
        self.language = language
        self._spellings = self._by_key(words)
        common_words = self._spellings if common is None else self._by_key(common)
        forms = self._by_key(inflected)
        bases = common_words if featured is None else self._by_key(featured)
        common_words = forms | bases | common_words
        offensive_words = self._by_key(offensive)
        self._spellings = offensive_words | common_words | self._spellings
        self._offensive = frozenset(offensive_words)
        self.accepted = WordGraph.of(self._spellings)
        common_keys = common_words.keys() - self._offensive
        featured_keys = common_keys & (bases.keys() | forms.keys())
        self.common = self._subset(self.accepted, len(self._spellings), common_keys)
        self.featured = self._subset(self.common, len(common_keys), featured_keys)
        base_keys = featured_keys - forms.keys()
        self.featured_bases = self._subset(self.featured, len(featured_keys), base_keys)
        self._names = self._by_key(names).keys() - self._spellings.keys()

    @staticmethod
    def _subset(graph: WordGraph, size: int, keys: set[str]) -> WordGraph:
        return graph if len(keys) == size else WordGraph.of(keys)

    def is_name(self, key: str) -> bool:
        return key in self._names

    def fold(self, text: str) -> str:
        return fold(text, self.language)

    def word(self, key: str) -> Word | None:
        spellings = self._spellings.get(key)
        if spellings is None:
            return None
        return Word(
            key=key,
            spellings=spellings,
            frequency=0.0,
            common=key in self.common,
            offensive=key in self._offensive,
            needs_umlaut=all(has_umlaut(spelling, self.language) for spelling in spellings),
            featured=key in self.featured,
            featured_base=key in self.featured_bases,
        )

    def definition(self, key: str) -> str | None:
        return None

    def _by_key(self, words: Iterable[str]) -> dict[str, tuple[str, ...]]:
        spellings: dict[str, tuple[str, ...]] = {}
        for word in dict.fromkeys(word.strip() for word in words):
            key = self.fold(word)
            if not is_key(key):
                raise ValueError(f"{word!r} is not a word of two or more letters")
            spellings[key] = (*spellings.get(key, ()), word)
        return spellings
