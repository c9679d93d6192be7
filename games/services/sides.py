"""The sides of a stored match, from its seats' rows."""

from collections.abc import Iterable

from games.models import Match, Seat
from games.rules.sides import Standing, standings


def standings_for(own: Seat, match: Match, seats: Iterable[Seat]) -> list[Standing]:
    """The seat's own side first, then the others by place. A free seat has no score."""
    scores = [0] * match.seat_count
    ranks: list[int | None] = [None] * match.seat_count
    for seat in seats:
        scores[seat.number], ranks[seat.number] = seat.score, seat.rank
    found = standings(match.sides, scores, ranks)
    return sorted(found, key=lambda side: (own.number not in side.seats, side.place or 0))
