"""The lobby: open matches that anyone may join."""

import zlib
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from accounts.models import User
from games.models import Match, Seat, Status
from games.models.offer import Listing
from games.services import lobby, ratings, relations
from games.services.errors import Forbidden, Stale, TooMany
from games.services.seating import require_open, sit_down, waiting_room

MOST_LISTINGS = 10
ATTENDANCE = timedelta(seconds=25)
"""How long a live match stays in the lobby after the last sign of its host."""


@transaction.atomic
def publish(host: User, setup: lobby.Setup, spread: int | None = None) -> Match:
    """Create a match in the lobby, perhaps only for ratings within `spread` of the host's."""
    if twin := lobby.twin_of(host, setup, Q(listing__isnull=False)):
        return twin
    if host.listings.filter(match__status=Status.OPEN).count() >= MOST_LISTINGS:
        raise TooMany("too_many_listings", most=MOST_LISTINGS)
    match = lobby.create(host, setup)
    listing = Listing(match=match, host=host)
    if spread and (rating := rating_of(host, match.mode)) is not None:
        listing.lowest, listing.highest = rating - spread, rating + spread
    if match.load_options().live:
        listing.attended_until = timezone.now() + ATTENDANCE
    listing.save()
    return match


def take_seat(
    match_id: str, user: User, *, in_browser: bool = False, casual: bool = False
) -> Match:
    """Join from the lobby. Joining twice is joining once.

    If the host takes either kind of match, it is rated with an account, unless they want `casual`.
    """
    with waiting_room(match_id) as referee:
        match = referee.match
        if referee.seat_of(user):
            return match
        if match.started_at:
            raise Stale("seat_taken")
        require_open(match)
        listing = Listing.objects.filter(match=match).first()
        if listing is None:
            raise Forbidden("not_for_you")
        if not current().filter(pk=listing.pk).exists():
            raise Stale("host_away")
        if not listing.admits(rating_of(user, match.mode)):
            raise Forbidden(
                "out_of_range", lowest=listing.lowest or 0, highest=listing.highest or 0
            )
        if is_rated_for(listing, user) and not casual:
            match.rated = True
            match.save(update_fields=["rated"])
        sit_down(referee, user, in_browser=in_browser)
    return match


def is_rated_for(listing: Listing, user: User | None) -> bool:
    """The match is stored as casual, and becomes rated when this player joins."""
    return listing.prefers_rated and user is not None and not user.is_guest


def current() -> QuerySet[Listing]:
    attended = Q(attended_until=None) | Q(attended_until__gt=timezone.now())
    return Listing.objects.filter(attended, match__status=Status.OPEN, host__is_active=True)


def shown_to(user: User | None) -> QuerySet[Listing]:
    """Without the player's own, and without any table where a block stands in the way."""
    if user is None:
        return current()
    seats = Seat.objects.filter(user__in={user.pk, *relations.kept_from(user)}, active=True)
    return current().exclude(match__in=seats.values("match"))


def version() -> int:
    """Differs whenever the lobby does. No writer has to remember it, and time counts too."""
    totals = current().aggregate(Count("pk"), Sum("pk"), Sum("match__seq"))
    return zlib.crc32(repr(totals).encode())


def rating_of(user: User | None, mode: str) -> int | None:
    return None if user is None or user.is_guest else ratings.standing(user, mode).rating


def attend(match_id: str, host: User) -> datetime | None:
    """The host is at the table. Says how long that holds, or None if nobody needs to know."""
    until = timezone.now() + ATTENDANCE
    listing = host.listings.filter(match=match_id, attended_until__isnull=False)
    return until if listing.update(attended_until=until) else None


def step_away(match_id: str, until: datetime) -> None:
    """Takes back one `attend`, unless another page of the host's has attended since."""
    listing = Listing.objects.filter(match=match_id, attended_until=until)
    listing.update(attended_until=timezone.now())
