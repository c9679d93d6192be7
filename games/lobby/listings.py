"""Open matches that anyone may join, and that list as one viewer sees it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Case, Count, Q, QuerySet, Sum, When
from django.utils import timezone

from accounts.models import User
from accounts.site.in_force import site_settings
from games.kit.errors import Forbidden, Stale, TooMany
from games.lobby import waiting_room
from games.lobby.seating import before_start, require_open, sit_down
from games.matches import lists
from games.matches.sights import MatchSight
from games.models import Match, Seat, Status
from games.models.offer import Listing
from games.ratings import standings as ratings
from games.social import relations

MAX_LISTINGS = 10
ATTENDANCE = timedelta(seconds=25)
"""How long a live match stays in the lobby after the last sign of its host."""


@transaction.atomic
def publish(host: User, setup: waiting_room.Setup, spread: int | None = None) -> Match:
    """Create a match in the lobby, perhaps only for ratings within `spread` of the host's."""
    if duplicate := waiting_room.recent_duplicate(host, setup, Q(listing__isnull=False)):
        return duplicate
    if host.listings.filter(match__status=Status.OPEN).count() >= MAX_LISTINGS:
        raise TooMany("too_many_listings", most=MAX_LISTINGS)
    match = waiting_room.create(host, setup)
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
    with before_start(match_id) as referee:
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
    if not site_settings().lobby:
        return Listing.objects.none()
    attended = Q(attended_until=None) | Q(attended_until__gt=timezone.now())
    return Listing.objects.filter(attended, match__status=Status.OPEN, host__is_active=True)


def shown_to(user: User | None) -> QuerySet[Listing]:
    """Current listings, except the player's own and those with a blocked or blocking player."""
    if user is None:
        return current()
    seats = Seat.objects.filter(user__in={user.pk, *relations.kept_from(user)}, active=True)
    return current().exclude(match__in=seats.values("match"))


def version() -> int:
    """A checksum of the current listings. Being derived, it also changes when one expires."""
    totals = current().aggregate(Count("pk"), Sum("pk"), Sum("match__seq"))
    return zlib.crc32(repr(totals).encode())


def rating_of(user: User | None, mode: str) -> int | None:
    return None if user is None or user.is_guest else ratings.standing(user, mode).rating


def attend(match_id: str, host: User) -> datetime | None:
    """Keep a live listing in the lobby. Returns until when, or None if there is no such listing."""
    until = timezone.now() + ATTENDANCE
    listing = host.listings.filter(match=match_id, attended_until__isnull=False)
    return until if listing.update(attended_until=until) else None


def step_away(match_id: str, until: datetime) -> None:
    """The host has closed the page: unlist the match, unless another tab has renewed it."""
    listing = Listing.objects.filter(match=match_id, attended_until=until)
    listing.update(attended_until=timezone.now())


@dataclass(frozen=True)
class OpenTable:
    match: MatchSight
    listing: Listing
    standing: ratings.Standing | None
    """The host's, unless they are a guest."""
    can_join: bool


def listings_for(viewer: User | None) -> QuerySet[Listing]:
    """Those that the viewer can join first; among them live ones, then the newest."""
    joinable = Q(lowest=None)
    if viewer is None or viewer.is_guest:
        joinable &= Q(match__rated=False)
    else:
        own = dict(viewer.ratings.values_list("mode", "rating"))
        for mode in ratings.RATED_MODES:
            rating = round(own.get(mode, ratings.Standing.rating))
            joinable |= Q(match__mode=mode, lowest__lte=rating, highest__gte=rating)
    shown = shown_to(viewer).annotate(
        can_join=Case(When(joinable, then=True), default=False),
        is_live=Q(attended_until__isnull=False),
    )
    return shown.prefetch_related("host").order_by("-can_join", "-is_live", "-pk")


def entries_of(found: Sequence[Any], viewer: User | None) -> list[OpenTable]:
    """Rows of `listings_for`, each with its match and its host's rating."""
    matches = lists.sights_for((one.match_id for one in found), viewer)
    hosts = [one.host for one in found if not one.host.is_guest]
    standings = {mode: ratings.standings(hosts, mode) for mode in {one.mode for one in matches}}
    return [
        OpenTable(
            as_offered(match, listing, viewer),
            listing,
            standings[match.mode].get(listing.host_id),
            listing.can_join,
        )
        for match, listing in zip(matches, found, strict=True)
    ]


def as_offered(match: MatchSight, listing: Listing, viewer: User | None) -> MatchSight:
    """On the terms that this viewer would get by joining."""
    return replace(match, rated=True) if is_rated_for(listing, viewer) else match


def own_matches(viewer: User | None) -> list[MatchSight]:
    """The latest few. All of them are in the list of the player's matches."""
    if viewer is None:
        return []
    waiting = viewer.seats.filter(active=True, match__listing__isnull=False).order_by("-changed_at")
    latest = waiting.values_list("match", flat=True)[:MAX_LISTINGS]
    return lists.sights_for(latest, viewer)
