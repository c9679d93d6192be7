"""What a public profile shows."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import User
from games.models.rating import HeadToHead, ModeTally, Rating, Result
from games.services.dictionaries import current_edition, dictionary_of
from games.services.ratings import RATED_MODES, Standing

WORDS_SHOWN = 5
WORDS_READ = 30
"""More than are shown, since repeated and offensive ones drop out."""


@dataclass(frozen=True)
class ModeRecord:
    mode: str
    tally: ModeTally
    rating: Rating | None

    @property
    def standing(self) -> Standing | None:
        return Standing.of(self.rating) if self.rating else None


@dataclass(frozen=True)
class BestWord:
    spelling: str
    points: int
    language: str
    source: str
    """The match or the date in which it was played."""


def has_profile(user: User) -> bool:
    return user.is_active and not (user.is_guest or user.is_bot)


def records_of(user: User) -> list[ModeRecord]:
    """For each mode that the player has played."""
    tallies = {one.mode: one for one in ModeTally.objects.filter(user=user)}
    ratings = {one.mode: one for one in Rating.objects.filter(user=user)}
    return [
        ModeRecord(mode, tallies[mode], ratings.get(mode))
        for mode in RATED_MODES
        if mode in tallies
    ]


def head_to_head(viewer: User, other: User) -> HeadToHead | None:
    return HeadToHead.objects.filter(user=viewer, opponent=other).first()


def best_words_of(user: User) -> list[BestWord]:
    """In Stack Spell, one a match at most."""
    best = Result.objects.filter(user=user, best_points__gt=0).order_by("-best_points", "-entry")
    rows = best.values_list("best_word", "best_points", "entry__match__language", "entry__match")
    return featured(BestWord(*row) for row in rows[:WORDS_READ])


def featured(words: Iterable[BestWord]) -> list[BestWord]:
    """The best few, each once. Today's dictionary judges, so a later ruling takes a word off."""
    ranked = sorted(words, key=lambda word: -word.points)
    languages = {word.language for word in ranked}
    dictionaries = {language: dictionary_of(current_edition(language)) for language in languages}
    shown: dict[str, BestWord] = {}
    for word in ranked:
        dictionary = dictionaries[word.language]
        listed = dictionary.word(dictionary.fold(word.spelling))
        if listed and not listed.offensive:
            shown.setdefault(listed.key, word)
        if len(shown) == WORDS_SHOWN:
            break
    return list(shown.values())
