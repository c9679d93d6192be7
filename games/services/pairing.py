"""Quick pairing: take the nearest opponent who waits in the lobby, or wait there for one."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Match, Status
from games.models.offer import Listing, Pool
from games.services import lobby, open_matches, ratings
from games.services.errors import Forbidden, Stale


@transaction.atomic
def pair(user: User, setup: lobby.Setup) -> Match:
    fields = setup.as_fields()
    Pool.objects.select_for_update().get_or_create(mode=setup.mode)
    own = Match.objects.filter(seats__user=user, seats__active=True, **fields)
    if twin := own.filter(started_at__gt=timezone.now() - lobby.DOUBLE_CLICK).first():
        return twin
    waiting = own.filter(status=Status.OPEN, listing__host=user).first()
    for listing in _nearest_first(user, setup):
        with suppress(Forbidden, Stale):  # Out of range, or just taken from the lobby.
            match = open_matches.take_seat(listing.match_id, user)
            if waiting:
                with suppress(Stale):
                    lobby.leave(waiting.pk, user)
            return match
    return waiting or open_matches.publish(user, setup)


def _nearest_first(user: User, setup: lobby.Setup) -> list[Listing]:
    """Among equals, whoever has waited longest."""
    alike = {f"match__{name}": value for name, value in setup.as_fields().items()}
    found = list(open_matches.shown_to(user).filter(**alike).select_related("host").order_by("pk"))
    standings = ratings.standings([user, *(one.host for one in found)], setup.mode)
    own = standings[user.pk].rating
    return sorted(found, key=lambda one: abs(standings[one.host_id].rating - own))
