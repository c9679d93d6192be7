"""What the build knows about one word."""

from dataclasses import dataclass
from typing import NamedTuple


class Meaning(NamedTuple):
    base: str
    text: str


@dataclass(frozen=True, slots=True)
class Entry:
    spellings: tuple[str, ...]
    frequency: float = 0.0
    common: bool = False
    offensive: bool = False
    meaning: Meaning | None = None
    featured: bool = False
    featured_base: bool = False
