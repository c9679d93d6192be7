"""Sets as the words of a party. They live in `puzzles`, which answers these signals."""

from dataclasses import dataclass

from django.dispatch import Signal

from accounts.models import User
from games.kit.replies import replies_to
from games.rules.code_stack.riddles import Riddle

sets_wanted = Signal()
"""Sent with `set_id` for that one set, or with `maker` for all of theirs. Returns `WordSet`s."""


@dataclass(frozen=True)
class WordSet:
    id: str
    title: str
    language: str
    riddles: tuple[Riddle, ...]
    exact: bool


def find_set(set_id: str) -> WordSet | None:
    is_possible = set_id.isascii() and set_id.isalnum()
    return next(iter(_ask(set_id=set_id)), None) if is_possible else None


def sets_of(maker: User) -> list[WordSet]:
    return _ask(maker=maker)


def _ask(**which: object) -> list[WordSet]:
    return [one for reply in replies_to(sets_wanted, WordSet, **which) for one in reply]
