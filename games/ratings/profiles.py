"""What a public profile shows, and what a finished match did to its players' ratings."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import User
from games.dictionaries.editions import current_edition, dictionary_of
from games.matches import access
from games.models.rating import Encounter, HeadToHead, ModeTally, Outcome, Rating, Result
from games.ratings.standings import RATED_MODES, Standing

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


def best_words_of(user: User, viewer: User | None = None) -> list[BestWord]:
    """At most one from each match."""
    results = Result.objects.filter(access.visible_to(viewer, "entry__match__"), user=user)
    best = results.filter(best_points__gt=0).order_by("-best_points", "-entry")
    rows = best.values_list("best_word", "best_points", "entry__match__language", "entry__match")
    return top_words(BestWord(*row) for row in rows[:WORDS_READ])


def top_words(words: Iterable[BestWord]) -> list[BestWord]:
    """The best few, each once. A word that is no longer listed, or is offensive, is left out."""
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


@dataclass(frozen=True)
class RatingChanges:
    results: list[Result]
    """Of the players who have a profile, the winners first."""
    annulled: bool
    over_limit: list[tuple[str, str]]
    """The pairs who had used up their rated matches for the day."""

    @property
    def has_ratings(self) -> bool:
        return any(one.rating is not None for one in self.results)


def changes_in(match_id: str) -> RatingChanges:
    rows = Result.objects.filter(entry__match=match_id).select_related("user")
    results = sorted(rows, key=lambda one: (Outcome.values.index(one.outcome), one.user.username))
    names = {one.user_id: one.user.display_name for one in results}
    unrated = Encounter.objects.filter(entry__match=match_id, entry__match__rated=True, rated=False)
    pairs = sorted(unrated.values_list("user", "opponent"))
    return RatingChanges(
        results=[one for one in results if has_profile(one.user)],
        annulled=any(one.outcome == Outcome.ANNULLED for one in results),
        over_limit=[(names[one], names[other]) for one, other in pairs if one < other],
    )
