"""A player's matches, in a fixed number of queries."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from django.db.models import F, Min, Prefetch, QuerySet

from accounts.models import User
from games.models import Seat
from games.models.offer import CallOff
from games.models.prepared import prepared
from games.services import challenges
from games.services.sights import MatchSight, sight_of

_URGENT_FIRST = ("-awaited", F("deadline").asc(nulls_last=True), "-changed_at")


def awaited_seats(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, active=True, awaited=True)


def awaiting_matches(user: User, most: int) -> list[MatchSight]:
    tables = groupby(_at_most_urgent_tables(most)(user), key=lambda seat: seat.match)
    return [sight_of(match, list(seats), user) for match, seats in tables]


@cache
def _at_most_urgent_tables(most: int) -> Callable[[User], list[Seat]]:
    @prepared
    def seats(user: User) -> QuerySet[Seat]:
        urgent = awaited_seats(user).order_by(*_URGENT_FIRST).values("match")[:most]
        everyone = Seat.objects.filter(match__in=urgent, match__seats__user=user)
        own_deadline = F("match__seats__deadline").asc(nulls_last=True)
        in_order = everyone.order_by(own_deadline, "-match__seats__changed_at", "match", "number")
        return in_order.select_related("match__edition", "user")

    return seats


def running_matches(user: User) -> list[MatchSight]:
    """Those that wait for the player first, the most urgent on top."""
    return sights_for(user.seats.filter(active=True).order_by(*_URGENT_FIRST), user)


def challenges_to(user: User) -> list[MatchSight]:
    asked = challenges.awaiting(user).values("match")
    first_seated = Seat.objects.filter(match__in=asked).values("match").annotate(first=Min("pk"))
    hosts = Seat.objects.filter(pk__in=first_seated.order_by().values("first"))
    return sights_for(hosts.order_by("-match__created_at"), user)


def past_seats(user: User) -> QuerySet[Seat]:
    """Practice leaves no history, nor does a table that its host left for a quick pairing."""
    past = user.seats.filter(active=False, match__seat_count__gt=1).order_by("-changed_at")
    return past.exclude(match__call_off__reason=CallOff.Reason.PAIRED)


def sights_for(seats: QuerySet[Seat], viewer: User | None) -> list[MatchSight]:
    everyone = Prefetch("match__seats", Seat.objects.select_related("user"))
    seats = seats.select_related("match__edition").prefetch_related(everyone)
    matches = [seat.match for seat in seats]
    return [sight_of(match, list(match.seats.all()), viewer) for match in matches]
