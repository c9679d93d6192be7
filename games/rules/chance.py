"""Seeded chance."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Draws that repeat for a seed, in every process and Python version.

    Only `Random.random` promises that, so everything here is built on it. Draw from sequences,
    never from sets: their order varies between processes.
    """

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._random = Random(seed)

    def stream(self, label: object) -> "Chance":
        """Independent draws, the same however many were made before."""
        return Chance(f"{self._seed}/{label}")

    def below(self, limit: int) -> int:
        return int(self._random.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())
