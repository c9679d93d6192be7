"""A player's daily puzzles, as their public profile shows them."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import User
from games.ratings.profiles import BestWord, top_words
from puzzles.models import Attempt, Kind
from puzzles.rules.calendar import oldest_date


@dataclass(frozen=True)
class Totals:
    finished: int
    crowns: int


def totals_of(user: User) -> Totals:
    runs = Attempt.objects.filter(user=user)
    return Totals(
        **runs.aggregate(finished=Count("finished_at"), crowns=Count("pk", filter=Q(crowned=True)))
    )


def languages_of(user: User) -> list[str]:
    """Those that the player has played in, the most played first."""
    runs = Attempt.objects.filter(user=user, seq__gt=0).values_list("puzzle__language")
    counted = runs.annotate(runs=Count("pk")).order_by("-runs", "puzzle__language")
    return [language for language, _ in counted]


def best_words_of(user: User, language: str, month: date, viewer: User | None) -> list[BestWord]:
    """Of a month's trays. Others see a word only once its date has ended everywhere."""
    runs = Attempt.objects.filter(
        user=user,
        finished_at__isnull=False,
        puzzle__kind=Kind.TRAY,
        puzzle__language=language,
        puzzle__date__year=month.year,
        puzzle__date__month=month.month,
    )
    if viewer != user:
        runs = runs.filter(puzzle__date__lt=oldest_date(timezone.now()))
    return top_words(
        BestWord(haul["spelling"], haul["points"], language, day.isoformat())
        for day, hauls in runs.order_by("-puzzle__date").values_list("puzzle__date", "state__hauls")
        for haul in hauls
    )
