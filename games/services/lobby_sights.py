"""The lobby as one viewer sees it, in a number of queries that does not grow with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Case, Q, QuerySet, When

from accounts.models import User
from games.models.offer import Listing
from games.services import listings, open_matches, ratings
from games.services.sights import MatchSight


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
    shown = open_matches.shown_to(viewer).annotate(
        can_join=Case(When(joinable, then=True), default=False),
        is_live=Q(attended_until__isnull=False),
    )
    return shown.prefetch_related("host").order_by("-can_join", "-is_live", "-pk")


def entries_of(found: Sequence[Any], viewer: User | None) -> list[OpenTable]:
    """For rows of `listings_for`."""
    matches = listings.sights_for((one.match_id for one in found), viewer)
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
    return replace(match, rated=True) if open_matches.is_rated_for(listing, viewer) else match


def own_matches(viewer: User | None) -> list[MatchSight]:
    """The latest few. All of them are in the list of the player's matches."""
    if viewer is None:
        return []
    waiting = viewer.seats.filter(active=True, match__listing__isnull=False).order_by("-changed_at")
    latest = waiting.values_list("match", flat=True)[: open_matches.MOST_LISTINGS]
    return listings.sights_for(latest, viewer)
