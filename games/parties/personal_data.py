"""A player's parties: their export, deletion and merging."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.registry import PersonalRows, Record, player_deleting, registry
from games.matches.signals import seats_handed_over
from games.models import Seat
from games.models.party import Party
from games.parties import hosting, playing


def _seats_of(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, match__party__isnull=False)


def parties_joined(user: User) -> Iterator[Record]:
    for seat in _seats_of(user).select_related("match").order_by("pk"):
        player = seat.match.load_state().players[seat.number]
        answers = seat.match.moves.filter(seat=seat.number).values("at", "action")
        yield {"code": seat.match_id, **vars(player), "answers": list(answers)}


@receiver(player_gone)
def leave_every_party(user: User, **_: object) -> None:
    for code in list(_seats_of(user).values_list("match", flat=True)):
        playing.leave(code, user)


@receiver(player_deleting)
def close_own_parties(user: User, **_: object) -> None:
    for code in list(user.parties.values_list("pk", flat=True)):
        hosting.close(code)


@receiver(seats_handed_over)
def hand_parties_to_account(guest: User, account: User, **_: object) -> None:
    """Nobody holds two seats, or hosts and plays: the seat that is one too many leaves."""
    guest.parties.update(host=account)
    leave_every_party(guest)
    for code in list(_seats_of(account).filter(match__party__host=account).values_list("match")):
        playing.leave(code[0], account)


registry.on_export("parties_joined", parties_joined)
registry.declare(PersonalRows(Party, "host", "parties_hosted", ("match", "title")))
