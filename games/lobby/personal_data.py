"""A player's offers and seats: their export, deletion and merging."""

from contextlib import suppress

from django.db.models import Q
from django.dispatch import receiver

from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.registry import PersonalRows, registry
from games.kit.errors import Stale
from games.lobby import challenges, waiting_room
from games.matches.referee import refereeing
from games.models import Status
from games.models.offer import Challenge, Listing, Receipt
from games.rules.actions import Resign


@receiver(player_gone)
def leave_every_match(user: User, group_id: str | None = None, **_: object) -> None:
    """Or only those of one group."""
    among = Q(match__group=group_id) if group_id else Q()
    unanswered = user.challenges.filter(among, declined=False)
    for match_id in list(unanswered.values_list("match", flat=True)):
        challenges.decline(match_id, user)
    seats = user.seats.filter(among, active=True)
    for match_id in list(seats.filter(match__status=Status.OPEN).values_list("match", flat=True)):
        with suppress(Stale):  # It has just started, and is resigned below.
            waiting_room.leave(match_id, user)
    for match_id, number in list(seats.values_list("match", "number")):
        with refereeing(match_id) as referee:
            referee.catch_up()
            if referee.match.status == Status.PLAYING and number in referee.state.table.playing:
                referee.apply(number, Resign())


registry.declare(
    PersonalRows(Listing, "host", "lobby_listings", ("match", "lowest", "highest")),
    PersonalRows(Challenge, "user", "challenges", ("match", "declined")),
    PersonalRows(Receipt),
)
