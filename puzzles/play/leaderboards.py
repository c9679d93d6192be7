"""Who did best on a day or in a week. Guests, hidden players and late runs are left out."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from datetime import date
from operator import itemgetter
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import dictionary_of
from games.social.visibility import seen_by
from puzzles.models import Attempt, Puzzle
from puzzles.rules.calendar import ONE_DAY, monday_of, oldest_date
from puzzles.rules.towers import TowersState

PLACES_SHOWN = 10
HIDDEN_WORD = "•••"
_MARK = itemgetter(1, 2, 3)


@dataclass(frozen=True)
class BoardRow:
    rank: int
    user_id: int
    name: str
    nickname: str
    score: int
    stars: int
    tie_break: int
    days: int
    crowns: int


@dataclass(frozen=True)
class Leaderboard:
    kind: str
    players: int
    top: list[BoardRow]
    own: BoardRow | None
    guests_rank: int | None = None
    """Where a guest who is looking would stand."""


def daily(
    language: str, kind: str, day: date, viewer: User | None, among: QuerySet[User] | None = None
) -> Leaderboard:
    return _ranked(kind, _counted(language, kind, (day, day), among), viewer)


def weekly(
    language: str, kind: str, day: date, viewer: User | None, among: QuerySet[User] | None = None
) -> Leaderboard:
    """Monday to Sunday of the week that holds the day, added up."""
    week = (monday_of(day), monday_of(day) + 6 * ONE_DAY)
    return _ranked(kind, _counted(language, kind, week, among), viewer)


def has_ended(day: date) -> bool:
    """Everywhere. Only then may a player see a stranger's words."""
    return day < oldest_date(timezone.now())


def words_of(
    language: str, day: date, board: Leaderboard, viewer: User | None
) -> dict[int, list[str]]:
    """By player, for a daily board. Nothing for a viewer who still has this puzzle to play."""
    if viewer is None or not has_ended(day):
        return {}
    solved = Puzzle.objects.filter(attempts__user=viewer, attempts__finished_at__isnull=False)
    puzzle = solved.filter(language=language, date=day, kind=board.kind).first()
    if puzzle is None:
        return {}
    runs = puzzle.attempts.filter(user__in=[place.user_id for place in board.top])
    return {user: polite_words(puzzle, state) for user, state in runs.values_list("user", "state")}


def polite_words(
    puzzle: Puzzle, state: dict[str, Any], *, featured_only: bool = False
) -> list[str]:
    """A stored run's words, as other players may see them."""
    dictionary = dictionary_of(puzzle.edition)

    def polite(spelling: str) -> str:
        word = dictionary.word(dictionary.fold(spelling))
        is_fit = not (word and word.offensive) and (not featured_only or (word and word.featured))
        return spelling if is_fit else HIDDEN_WORD

    return [polite(word) for word in spellings_in(puzzle.rules.load_state(state))]


def spellings_in(state: Any) -> list[str]:
    if isinstance(state, TowersState):
        return [done.word for done in state.done if done.word]
    return [haul.spelling for haul in state.hauls]


def _counted(
    language: str, kind: str, days: tuple[date, date], among: QuerySet[User] | None
) -> QuerySet[Attempt]:
    puzzles = Puzzle.objects.filter(language=language, kind=kind, date__range=days, withdrawn=False)
    runs = Attempt.objects.filter(
        puzzle__in=puzzles,
        user__is_active=True,
        on_time=True,
        finished_at__isnull=False,
    )
    return runs if among is None else runs.filter(user__in=among)


def _ranked(kind: str, runs: QuerySet[Attempt], viewer: User | None) -> Leaderboard:
    """One pass over the index ranks everyone. Details are read only for the places shown."""
    stars = Count("starred", filter=Q(starred=True))
    marks = {"lost": -Sum("score"), "starless": -stars, "spent": Sum("tie_break")}
    is_guest = viewer is not None and viewer.is_guest
    guests = (
        list(runs.filter(user=viewer).values_list("user").annotate(**marks)) if is_guest else []
    )
    runs = runs.filter(seen_by(viewer, "user__"), user__is_guest=False)
    totals = runs.values_list("user").annotate(**marks)
    ranking = sorted(totals, key=_MARK)
    shown = ranking[:PLACES_SHOWN]
    if shown:  # With those who tie for the last place, since names decide among them.
        shown = ranking[: bisect_right(ranking, _MARK(shown[-1]), key=_MARK)]
    wanted = [user for user, *_ in shown] + ([viewer.pk] if viewer else [])
    details = (
        runs.filter(user__in=wanted)
        .values_list("user", "user__username", "user__nickname")
        .annotate(
            points=Sum("score"),
            stars=stars,
            spent=Sum("tie_break"),
            days=Count("pk"),
            crowns=Count("pk", filter=Q(crowned=True)),
        )
    )
    places = [
        BoardRow(bisect_left(ranking, (-row[3], -row[4], row[5]), key=_MARK) + 1, *row)
        for row in details.order_by("-points", "-stars", "spent", "user__username")
    ]
    own = next((place for place in places if viewer and place.user_id == viewer.pk), None)
    guests_rank = bisect_left(ranking, _MARK(guests[0]), key=_MARK) + 1 if guests else None
    return Leaderboard(kind, len(ranking), places[:PLACES_SHOWN], own, guests_rank)
