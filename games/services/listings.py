"""A player's matches, in a fixed number of queries."""

from django.db.models import F, Prefetch, QuerySet

from accounts.models import User
from games.models import Seat
from games.services import challenges, lobby
from games.services.sights import MatchSight, sight_of

_URGENT_FIRST = ("-awaited", F("deadline").asc(nulls_last=True), "-changed_at")


def awaited_seats(user: User) -> QuerySet[Seat]:
    return user.seats.filter(active=True, awaited=True)


def awaiting_matches(user: User, most: int) -> list[MatchSight]:
    return sights_for(awaited_seats(user).order_by(*_URGENT_FIRST)[:most], user)


def running_matches(user: User) -> list[MatchSight]:
    """Those that wait for the player first, the most urgent on top."""
    return sights_for(user.seats.filter(active=True).order_by(*_URGENT_FIRST), user)


def challenges_to(user: User) -> list[MatchSight]:
    asked = challenges.awaiting(user).values("match")
    hosts = Seat.objects.filter(match__in=asked, number=lobby.HOST)
    return sights_for(hosts.order_by("-match__created_at"), user)


def past_seats(user: User) -> QuerySet[Seat]:
    """Practice leaves no history."""
    return user.seats.filter(active=False, match__seat_count__gt=1).order_by("-changed_at")


def sights_for(seats: QuerySet[Seat], viewer: User | None) -> list[MatchSight]:
    everyone = Prefetch("match__seats", Seat.objects.select_related("user"))
    seats = seats.select_related("match__edition").prefetch_related(everyone)
    matches = [seat.match for seat in seats]
    return [sight_of(match, list(match.seats.all()), viewer) for match in matches]
