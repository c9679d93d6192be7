"""The leaderboard of a mode. Only established ratings take a place."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models.rating import Rating
from games.ratings.standings import Standing
from games.social.visibility import seen_by

PLACES_SHOWN, PROVISIONAL_SHOWN = 50, 10


@dataclass(frozen=True)
class RankedPlayer:
    rank: int | None
    user_id: int
    name: str
    username: str
    standing: Standing


@dataclass(frozen=True)
class Ranking:
    places: list[RankedPlayer]
    provisional: list[RankedPlayer]
    """Unranked, the closest to a rank first. A viewer in neither list is appended to theirs."""


def ranking_of(mode: str, viewer: User | None, among: QuerySet[User] | None = None) -> Ranking:
    now = timezone.now()
    rows = Rating.objects.filter(mode=mode, user__is_active=True, user__is_guest=False)
    rows = rows.filter(seen_by(viewer, "user__")).select_related("user").defer("curve")
    if among is not None:
        rows = rows.filter(user__in=among)
    established = rows.filter(established_until__gt=now)
    top = list(established.order_by("-rating", "user")[:PLACES_SHOWN])
    nearest = rows.filter(established_until__lte=now).order_by("-established_until", "user")
    unranked = list(nearest[:PROVISIONAL_SHOWN])
    marks = [row.rating for row in top]
    places = [_place(row, marks.index(row.rating) + 1) for row in top]
    own = rows.filter(user=viewer).first() if viewer else None
    if own and own not in top + unranked:
        if own.established_until > now:
            places.append(_place(own, established.filter(rating__gt=own.rating).count() + 1))
        else:
            unranked.append(own)
    return Ranking(places, [_place(row, None) for row in unranked])


def _place(row: Rating, rank: int | None) -> RankedPlayer:
    return RankedPlayer(
        rank, row.user_id, row.user.display_name, row.user.username, Standing.of(row)
    )
