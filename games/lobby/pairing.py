"""Quick pairing: take the nearest opponent who waits in the lobby, or wait there for one."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.kit.errors import Forbidden, Stale
from games.kit.failures import guarded, skipped
from games.lobby import listings, waiting_room
from games.lobby.seating import before_start, call_off
from games.models import Match, Status
from games.models.failure import Work
from games.models.offer import CallOff, Listing, Pool
from games.ratings.standings import standings
from games.rules.errors import Refused

MAX_PER_SWEEP = 200
ALIKE = ("mode", "mode_version", "language", "seat_count", "options")


@transaction.atomic
def pair(user: User, setup: waiting_room.Setup, *, either: bool = False) -> Match:
    """With `either`, the match is rated if the opponent wants that, and otherwise casual."""
    either = either and not user.is_guest
    setup = replace(setup, rated=False) if either else setup
    wish = Match(**setup.as_fields())
    _lock_pool(setup.mode)
    public = Match.objects.filter(hosted=True, private=False)
    own = public.filter(seats__user=user, seats__active=True, **_fields_of(wish))
    recent = own.filter(started_at__gt=timezone.now() - waiting_room.DOUBLE_CLICK)
    if duplicate := (recent if either else recent.filter(rated=wish.rated)).first():
        return duplicate
    waiting = own.filter(status=Status.OPEN, listing__host=user, rated=wish.rated).first()
    if match := _meet(user, wish, waiting, either=either):
        return match
    match = waiting or listings.publish(user, setup)
    Listing.objects.filter(match=match).update(quick=True, prefers_rated=either)
    return match


def attend(match_id: str, host: User) -> datetime | None:
    """A host who is back at their table may find that somebody came meanwhile."""
    until = listings.attend(match_id, host)
    if until and (listing := _waiting().filter(match=match_id).first()):
        _try_again(listing)
    return until


def sweep() -> None:
    """Pair players who both ended up waiting. The newer one moves to the older one's match."""
    waiting = _waiting().exclude(match__in=skipped(Work.OFFERS)).order_by("-pk")
    for listing in waiting[:MAX_PER_SWEEP]:
        with guarded(Work.OFFERS, "pair match", listing.match_id):
            _try_again(listing)


def _waiting() -> QuerySet[Listing]:
    quick = Listing.objects.filter(quick=True)  # As a subquery, or SQLite reads every open match.
    return listings.current().filter(pk__in=quick).select_related("host", "match")


def _try_again(listing: Listing) -> None:
    host, match, either = listing.host, listing.match, listing.prefers_rated
    if _offers(host, match, either=either).exists():  # Usually not, and then no lock is taken.
        with suppress(Refused), transaction.atomic():
            _lock_pool(match.mode)
            _meet(host, match, match, either=either)


def _lock_pool(mode: str) -> None:
    Pool.objects.select_for_update().get_or_create(mode=mode)


def _meet(user: User, wish: Match, waiting: Match | None, *, either: bool) -> Match | None:
    """Seat the player at the best offer, and give up the table where they were waiting."""
    with ExitStack() as locks:
        own = locks.enter_context(before_start(waiting.pk)) if waiting else None
        if own and own.match.status != Status.OPEN:  # Somebody has just sat down there.
            return own.match if own.match.started_at else None
        # Whoever is moved from a waiting room must find the new table before its clock starts.
        in_browser = bool(own and (seat := own.seat_of(user)) and seat.in_browser)
        namesake, is_casual = None, not (wish.rated or either)
        for listing in _nearest_first(user, _offers(user, wish, either=either), wish.mode):
            try:
                match = listings.take_seat(
                    listing.match_id, user, casual=is_casual, in_browser=in_browser
                )
            except (Forbidden, Stale) as refusal:  # Such as out of range, or just taken.
                namesake = refusal if refusal.code == "name_taken" else namesake
                continue
            if own:
                call_off(own, CallOff.Reason.PAIRED, successor=match)
            return match
        if namesake:  # Another nickname is all that it takes.
            raise namesake
    return None


def _offers(user: User, wish: Match, *, either: bool) -> QuerySet[Listing]:
    alike = {f"match__{name}": value for name, value in _fields_of(wish).items()}
    stakes = Q() if either else Q(match__rated=wish.rated) | Q(prefers_rated=True)
    return listings.shown_to(user).filter(stakes, **alike)


def _fields_of(match: Match) -> dict[str, object]:
    return {name: getattr(match, name) for name in ALIKE}


def _nearest_first(user: User, offers: QuerySet[Listing], mode: str) -> list[Listing]:
    """Among equals, whoever has waited longest."""
    found = list(offers.select_related("host").order_by("pk"))
    skills = standings([user, *(one.host for one in found)], mode)
    own = skills[user.pk].rating
    return sorted(found, key=lambda one: abs(skills[one.host_id].rating - own))
