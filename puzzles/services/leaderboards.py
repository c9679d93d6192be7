"""Who did best on a day or in a week. Guests, late runs and withdrawn puzzles are left out."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from accounts.models import User
from games.services.dictionaries import dictionary_of
from puzzles.models import Attempt, Puzzle
from puzzles.rules.calendar import ONE_DAY, monday_of, oldest_date
from puzzles.rules.towers import TowersState

PLACES_SHOWN = 10
HIDDEN_WORD = "•••"


@dataclass(frozen=True)
class Place:
    rank: int
    user_id: int
    name: str
    score: int
    tie_break: int
    days: int
    crowns: int


@dataclass(frozen=True)
class Leaderboard:
    kind: str
    players: int
    top: list[Place]
    own: Place | None


def daily(
    language: str, kind: str, day: date, viewer: User | None, among: QuerySet[User] | None = None
) -> Leaderboard:
    return _ranked(kind, _counted(language, kind, among).filter(puzzle__date=day), viewer)


def weekly(
    language: str, kind: str, day: date, viewer: User | None, among: QuerySet[User] | None = None
) -> Leaderboard:
    """Monday to Sunday of the week that holds the day, added up."""
    week = (monday_of(day), monday_of(day) + 6 * ONE_DAY)
    return _ranked(kind, _counted(language, kind, among).filter(puzzle__date__range=week), viewer)


def has_ended(day: date) -> bool:
    """Everywhere. Only then may one player see another's words."""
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
    rules, dictionary = puzzle.rules, dictionary_of(puzzle.edition)

    def polite(spelling: str) -> str:
        word = dictionary.word(dictionary.fold(spelling))
        return HIDDEN_WORD if word and word.offensive else spelling

    runs = puzzle.attempts.filter(user__in=[place.user_id for place in board.top])
    return {
        user_id: [polite(word) for word in _spellings(rules.load_state(state))]
        for user_id, state in runs.values_list("user", "state")
    }


def _spellings(state: Any) -> list[str]:
    if isinstance(state, TowersState):
        return [done.word for done in state.done if done.word]
    return [haul.spelling for haul in state.hauls]


def _counted(language: str, kind: str, among: QuerySet[User] | None) -> QuerySet[Attempt]:
    runs = Attempt.objects.filter(
        puzzle__language=language,
        puzzle__kind=kind,
        puzzle__withdrawn=False,
        user__is_guest=False,
        user__is_active=True,
        on_time=True,
        finished_at__isnull=False,
    )
    return runs if among is None else runs.filter(user__in=among)


def _ranked(kind: str, runs: QuerySet[Attempt], viewer: User | None) -> Leaderboard:
    totals = runs.values_list("user", "user__username").annotate(
        points=Sum("score"),
        spent=Sum("tie_break"),
        days=Count("pk"),
        crowns=Count("pk", filter=Q(crowned=True)),
    )
    rows = list(totals.order_by("-points", "spent", "user__username")[:PLACES_SHOWN])
    marks = [(points, spent) for _, _, points, spent, *_ in rows]
    top = [Place(marks.index(mark) + 1, *row) for mark, row in zip(marks, rows, strict=True)]
    own = None
    if viewer and (row := totals.filter(user=viewer).order_by("user").first()):
        _, _, points, spent, *_ = row
        ahead = totals.filter(Q(points__gt=points) | Q(points=points, spent__lt=spent))
        own = Place(ahead.count() + 1, *row)
    return Leaderboard(kind, totals.count(), top, own)
