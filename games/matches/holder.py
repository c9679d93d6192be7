"""Whose turn it is with a device that is passed round."""

from collections.abc import Sequence

from accounts.models import User
from games.models import Match, Seat


def is_device_owner(match: Match, user: User | None) -> bool:
    return user is not None and match.device_owner_id == user.pk


def holder_of(seats: Sequence[Seat]) -> Seat:
    """The first seat that the match waits for. Once it has ended, any will do."""
    return next((seat for seat in seats if seat.awaited), seats[0])
