"""A small dictionary held in memory."""

from collections.abc import Iterable

from games.rules.dictionary import Word
from games.rules.word_graph import WordGraph
from games.words.folding import fold, has_umlaut, is_key


class ListedDictionary:
    """Made from real spellings. Common and offensive words are accepted too.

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
    ) -> None:
        self.language = language
        self._spellings = self._by_key(words)
        common_words = self._spellings if common is None else self._by_key(common)
        offensive_words = self._by_key(offensive)
        self._spellings = offensive_words | common_words | self._spellings
        self._offensive = frozenset(offensive_words)
        self.accepted = WordGraph.of(self._spellings)
        common_keys = common_words.keys() - self._offensive
        all_common = len(common_keys) == len(self._spellings)
        self.common = self.accepted if all_common else WordGraph.of(common_keys)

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
