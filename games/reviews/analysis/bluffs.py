"""Where a bluff tower ran out of words, and what would have saved its loser."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, Literal

from games.reviews.analysis.towers import Suggestion
from games.rules.code_stack.stones import Colour, Tower, box_without
from games.rules.code_stack.towers import pattern
from games.rules.dictionary import Dictionary, Word
from games.rules.word_graph import ALPHABET

Loser = Literal["last_to_lay", "next_to_lay", "challenger"]


@dataclass(frozen=True)
class Stone:
    colour: Colour
    bluff: bool
    """No word begins with the tower down to this stone."""
    example: Suggestion | None
    """None for a bluff, and where only an offensive word fits."""


@dataclass(frozen=True)
class Rescue:
    way: Literal["name", "lay", "challenge", "none"]
    """Name the word; lay the colour, with that word in mind; challenge; or nothing was safe."""
    word: Suggestion | None = None
    colour: Colour | None = None


@dataclass(frozen=True)
class BluffFinding:
    stones: tuple[Stone, ...]
    first_bluff: int | None
    """The stone, from 1, at which no word remained."""
    rescue: Rescue | None


@dataclass(frozen=True)
class BluffQuestion:
    effort: ClassVar[int] = 5

    tower: Tower
    umlauts: bool
    loser: Loser | None = None
    kind: Literal["bluff"] = "bluff"

    def answer(self, dictionary: Dictionary) -> BluffFinding:
        words = _Words(dictionary, self.umlauts)
        stones = tuple(words.judge(self.tower[: index + 1]) for index in range(len(self.tower)))
        first_bluff = next((number for number, one in enumerate(stones, 1) if one.bluff), None)
        return BluffFinding(stones, first_bluff, self._rescue(stones, words))

    def _rescue(self, stones: tuple[Stone, ...], words: "_Words") -> Rescue | None:
        if self.loser is None:
            return None
        if self.loser == "last_to_lay":
            if not stones[-1].bluff:
                return Rescue("name", stones[-1].example) if stones[-1].example else None
            stones = stones[:-1]
        if stones and stones[-1].bluff:
            # A challenger who lost here lost to a word that was voted in.
            return None if self.loser == "challenger" else Rescue("challenge")
        return words.safe_stone(self.tower[: len(stones)])


@dataclass(frozen=True)
class _Words:
    dictionary: Dictionary
    umlauts: bool

    def judge(self, tower: Tower) -> Stone:
        word = self._example(tower)
        return Stone(tower[-1], not self._has_word(tower), Suggestion.of(word) if word else None)

    def safe_stone(self, tower: Tower) -> Rescue | None:
        longer = [(*tower, colour) for colour, left in box_without(tower).items() if left]
        offers = [(word, one[-1]) for one in longer if (word := self._example(one))]
        if not offers:
            return None if any(map(self._has_word, longer)) else Rescue("none")
        word, colour = max(offers, key=lambda offer: offer[0].familiarity)
        return Rescue("lay", Suggestion.of(word), colour)

    def _has_word(self, tower: Tower) -> bool:
        return any(self._allowed(self.dictionary.accepted.starting_with(pattern(tower))))

    def _example(self, tower: Tower) -> Word | None:
        """The most familiar of the shortest words, featured ones first."""
        for graph in (self.dictionary.featured, self.dictionary.common, self.dictionary.accepted):
            if any(self._offered(graph.starting_with(pattern(tower)))):
                lengths = (graph.matching(pattern(tower) + [ALPHABET] * more) for more in count())
                shortest = next(filter(None, (list(self._offered(keys)) for keys in lengths)))
                return max(shortest, key=lambda word: word.familiarity)
        return None

    def _offered(self, keys: Iterable[str]) -> Iterator[Word]:
        return (word for word in self._allowed(keys) if not word.offensive)

    def _allowed(self, keys: Iterable[str]) -> Iterator[Word]:
        words = filter(None, map(self.dictionary.word, keys))
        return (word for word in words if self.umlauts or not word.needs_umlaut)
