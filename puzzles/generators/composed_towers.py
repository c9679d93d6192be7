"""Towers from an editor's words."""

from collections.abc import Sequence

from games.rules.code_stack.stones import Tower, tower_for
from games.rules.code_stack.towers import answers
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from puzzles.generators.concerns import familiar_first
from puzzles.generators.familiarity import require_offerable
from puzzles.rules.towers import HEIGHTS, Answers, DailyTowers, Towers

MAX_SUGGESTED = 5


def compose_towers(words: Sequence[str], dictionary: Dictionary) -> DailyTowers:
    """The words are folded, shortest first. Hints spell them."""
    towers = (fair_tower(w, height, dictionary) for w, height in zip(words, HEIGHTS, strict=True))
    return DailyTowers(Towers(tuple(towers)), Answers(tuple(words)))


def fair_tower(key: str, height: int, dictionary: Dictionary) -> Tower:
    """Raises Illegal with the reason why the word cannot be a daily tower."""
    if len(key) != height:
        raise Illegal("wrong_length", letters=len(key), stones=height)
    tower = tower_for(key)
    fitting = familiar_first(answers(tower, dictionary))
    offensive = [word for word in fitting if word.offensive]
    common = [word.spellings[0] for word in fitting if word.common]
    if key in dictionary.accepted and key not in dictionary.common and common and not offensive:
        raise Illegal("uncommon_tower", word=key, others=", ".join(common[:MAX_SUGGESTED]))
    require_offerable(key, dictionary)
    if offensive:
        raise Illegal("offensive_fits", word=key, other=offensive[0].key)
    return tower
