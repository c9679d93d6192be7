"""Answers for people who play at a table with the real box."""

from dataclasses import dataclass
from typing import Literal

from django.dispatch import Signal

from games.dictionaries.editions import dictionary_of
from games.kit.replies import replies_to
from games.models import Edition
from games.rules.code_stack.stones import Tower
from games.rules.code_stack.towers import answers
from games.rules.dictionary import Word

secret_towers_wanted = Signal()
"""Sent with a `language`. A receiver returns the towers whose words must not be given away."""


@dataclass(frozen=True)
class Judgement:
    key: str
    word: Word | None
    reason: Literal["unknown", "name"] | None
    definition: str | None


@dataclass(frozen=True)
class Fit:
    count: int
    offensive: int
    """Of those. They count, and are never shown."""


def judge(edition: Edition, key: str) -> Judgement:
    dictionary = dictionary_of(edition)
    if word := dictionary.word(key):
        return Judgement(key, word, None, dictionary.definition(key))
    return Judgement(key, None, "name" if dictionary.is_name(key) else "unknown", None)


def fit_of(edition: Edition, tower: Tower) -> Fit:
    words = answers(tower, dictionary_of(edition))
    return Fit(len(words), sum(word.offensive for word in words))


def is_secret(language: str, tower: Tower) -> bool:
    replies = replies_to(secret_towers_wanted, Edition, language=language)
    return any(tower in towers for towers in replies)
