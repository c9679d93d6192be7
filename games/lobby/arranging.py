"""Matches that the site sets up itself, as for a league. They have no host and no waiting room."""

from collections.abc import Sequence

from django.db import transaction

from accounts.models import User
from games.kit.errors import Forbidden
from games.lobby.seating import sit_down
from games.lobby.waiting_room import Setup
from games.matches.referee import refereeing
from games.models import Match


@transaction.atomic
def arrange(players: Sequence[User], setup: Setup, *, no_show_forfeits: bool = False) -> Match:
    """Seat the players in this order, the first to begin. Raises Refused, and stores nothing."""
    if setup.bots or not setup.seats == len(players) == len(set(players)):
        raise ValueError(f"This match needs {setup.seats} different players, its bots included.")
    if not all(player.is_active for player in players):
        raise Forbidden("cannot_challenge")
    match = setup.new_match(hosted=False, no_show_forfeits=no_show_forfeits)
    # In a fixed order, or two calls with the same players could deadlock.
    for person in sorted((one for one in players if not one.is_bot), key=lambda one: one.pk):
        person.lock()
    with refereeing(match.pk) as referee:
        for number, player in enumerate(players):
            # Nobody has asked to play right now, so a live match waits for everyone.
            sit_down(referee, player, number, in_browser=match.live and not player.is_bot)
    return referee.match
