"""Takes a suspended or deleted player out of all that waits for them."""

from contextlib import suppress

from accounts.models import User
from games.models import Status
from games.rules.actions import Resign
from games.services import challenges, lobby
from games.services.errors import Stale
from games.services.referee import refereeing


def leave_every_match(user: User) -> None:
    for match_id in list(user.challenges.filter(declined=False).values_list("match", flat=True)):
        challenges.decline(match_id, user)
    seats = user.seats.filter(active=True)
    for match_id in list(seats.filter(match__status=Status.OPEN).values_list("match", flat=True)):
        with suppress(Stale):  # It has just started, and is resigned below.
            lobby.leave(match_id, user)
    for match_id, number in list(seats.values_list("match", "number")):
        with refereeing(match_id) as referee:
            referee.catch_up()
            if referee.match.status == Status.PLAYING and number in referee.state.table.playing:
                referee.apply(number, Resign())
