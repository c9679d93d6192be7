"""What the rules need from a dictionary."""

from dataclasses import dataclass
from typing import Protocol

from games.rules.word_graph import WordGraph


@dataclass(frozen=True)
class Word:
    key: str
    """Folded: A to Z only."""
    spellings: tuple[str, ...]
    """As written (Bär, Straße), the most frequent first."""
    frequency: float
    """On the Zipf scale; 0 when unknown."""
    common: bool
    offensive: bool
    needs_umlaut: bool
    """Every spelling has an umlaut."""
    featured: bool = False
    featured_base: bool = False

    @property
    def familiarity(self) -> tuple[bool, bool, bool, float]:
        """The word to put forward first has the highest."""
        return self.featured_base, self.featured, self.common, self.frequency


class Dictionary(Protocol):
    @property
    def language(self) -> str: ...

    @property
    def accepted(self) -> WordGraph:
        """Every word that counts."""

    @property
    def common(self) -> WordGraph:
        """The accepted words that most adults know. None is offensive."""

    @property
    def featured(self) -> WordGraph:
        """The common words that the site may put forward: base forms and plain inflections."""

    @property
    def featured_bases(self) -> WordGraph:
        """The featured words that are base forms. Towers use only these."""

    def __hash__(self) -> int:
        """By identity, for caches: a dictionary never changes."""

    def is_name(self, key: str) -> bool:
        """Whether it is refused because it is a proper name. Never true of an accepted word."""

    def fold(self, text: str) -> str:
        """Typed text as a key. Characters that are no letter stay, for the caller to refuse."""

    def word(self, key: str) -> Word | None: ...

    def definition(self, key: str) -> str | None:
        """A short meaning; never one of an offensive word."""
