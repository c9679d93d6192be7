"""The words that a bot knows, and those that it would say."""

from dataclasses import dataclass

from games.rules.dictionary import Dictionary, Word
from games.rules.word_graph import WordGraph


@dataclass(frozen=True)
class Vocabulary:
    dictionary: Dictionary
    rarest: float | None = None
    """Everyday words down to this Zipf frequency. With None, the whole dictionary."""
    umlauts: bool = True

    @property
    def graph(self) -> WordGraph:
        """Holds every word that it would say, and more."""
        return self.dictionary.accepted if self.rarest is None else self.dictionary.common

    def knows(self, key: str) -> bool:
        """Whether it would accept the word from a rival."""
        return self._known(key) is not None

    def says(self, key: str) -> bool:
        """A bot that knows only everyday words plays only the featured ones."""
        word = self._known(key)
        return word is not None and not word.offensive and (self.rarest is None or word.featured)

    def _known(self, key: str) -> Word | None:
        word = self.dictionary.word(key)
        if word is None or (word.needs_umlaut and not self.umlauts):
            return None
        if self.rarest is None:
            return word
        # A house list's everyday words have no frequency.
        return word if word.common and not 0 < word.frequency < self.rarest else None
