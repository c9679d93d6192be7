"""The lobby as one viewer sees it, in a number of queries that does not grow with it."""

from dataclasses import dataclass

from django.db.models import Q

from accounts.models import User
from games.models import Seat
from games.models.offer import Listing
from games.services import listings, lobby, open_matches, ratings
from games.services.sights import MatchSight

MOST_SHOWN = 100


@dataclass(frozen=True)
class OpenTable:
    match: MatchSight
    listing: Listing
    standing: ratings.Standing | None
    """The host's, unless they are a guest."""
    can_join: bool


def entries_for(viewer: User | None) -> list[OpenTable]:
    """Those that the viewer can join first; among them live ones, then the newest."""
    shown = open_matches.shown_to(viewer).select_related("host")
    live_first = shown.annotate(is_live=Q(attended_until__isnull=False)).order_by("-is_live", "-pk")
    found = list(live_first[:MOST_SHOWN])
    hosts = Seat.objects.filter(match__in=[one.match_id for one in found], number=lobby.HOST)
    matches = {match.id: match for match in listings.sights_for(hosts, viewer)}
    account = [viewer] if viewer and not viewer.is_guest else []
    people = [*account, *(one.host for one in found)]
    modes = {match.mode for match in matches.values()}
    standings = {mode: ratings.standings(people, mode) for mode in modes}

    def entry(listing: Listing) -> OpenTable:
        match = matches[listing.match_id]
        host = standings[match.mode][listing.host_id]
        own = standings[match.mode][account[0].pk].rating if account else None
        can_join = listing.admits(own) and (bool(account) or not match.rated)
        return OpenTable(match, listing, None if listing.host.is_guest else host, can_join)

    return sorted(map(entry, found), key=lambda one: not one.can_join)


def own_matches(viewer: User | None) -> list[MatchSight]:
    if viewer is None:
        return []
    waiting = viewer.seats.filter(active=True, match__listing__isnull=False)
    return listings.sights_for(waiting.order_by("-changed_at"), viewer)
