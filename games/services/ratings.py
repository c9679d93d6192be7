from collections.abc import Sequence

from games.models import Match, Seat


def rate(match: Match, seats: Sequence[Seat]) -> None:
    """Called once, under the match's lock, in the transaction that finishes any match."""
