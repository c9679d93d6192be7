"""A player's matches, in a fixed number of queries."""

from django.db.models import F, Prefetch, QuerySet

from accounts.models import User
from games.models import Seat
from games.services.sights import MatchSight, sight_of


def awaited_seats(user: User) -> QuerySet[Seat]:
    return user.seats.filter(active=True, awaited=True)


def running_matches(user: User) -> list[MatchSight]:
    """Those that wait for the player first, the most urgent on top."""
    order = ("-awaited", F("deadline").asc(nulls_last=True), "-changed_at")
    return sights_for(user.seats.filter(active=True).order_by(*order), user)


def past_seats(user: User) -> QuerySet[Seat]:
    return user.seats.filter(active=False).order_by("-changed_at")


def sights_for(seats: QuerySet[Seat], viewer: User | None) -> list[MatchSight]:
    everyone = Prefetch("match__seats", Seat.objects.select_related("user"))
    matches = [seat.match for seat in seats.select_related("match").prefetch_related(everyone)]
    return [sight_of(match, list(match.seats.all()), viewer) for match in matches]
