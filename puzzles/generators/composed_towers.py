"""Towers from an editor's words."""

from collections.abc import Sequence

from games.rules.code_stack.stones import Tower, tower_for
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from puzzles.generators.familiarity import require_offerable
from puzzles.rules.thread import ThreadName
from puzzles.rules.towers import HEIGHTS, Answers, DailyTowers, Towers


def compose_towers(words: Sequence[str], dictionary: Dictionary, thread: str = "") -> DailyTowers:
    """The words are folded, shortest first. Hints spell them."""
    towers = (fair_tower(w, height, dictionary) for w, height in zip(words, HEIGHTS, strict=True))
    name = thread_name(thread, words, dictionary)
    return DailyTowers(Towers(tuple(towers)), Answers(tuple(words), name))


def fair_tower(key: str, height: int, dictionary: Dictionary) -> Tower:
    """Raises Illegal with the reason why the word cannot be a daily tower."""
    if len(key) != height:
        raise Illegal("wrong_length", letters=len(key), stones=height)
    tower = tower_for(key)
    require_offerable(key, dictionary)
    return tower


def thread_name(text: str, words: Sequence[str], dictionary: Dictionary) -> ThreadName | None:
    name = ThreadName.of(text, dictionary) if text else None
    if name and name.key in words:
        raise Illegal("thread_is_answer")
    return name
