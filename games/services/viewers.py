"""Who listens to a match: one of its seats, or a spectator."""

from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import User
from games.models import Match, Seat
from games.services.announcements import group_of


@dataclass(frozen=True)
class Viewer:
    match_id: str
    seat_id: int | None
    seat: int | None
    live: bool
    group: str


def viewer_of(match_id: str, user: User | None) -> Viewer | None:
    match = Match.objects.only("options").filter(pk=match_id).first()
    if match is None:
        return None
    seat = match.seats.filter(user=user).first() if user else None
    return Viewer(
        match_id=match.pk,
        seat_id=seat.pk if seat else None,
        seat=seat.number if seat else None,
        live=match.options["pace"] == "live",
        group=group_of(seat or match),
    )


def current_seqs(viewers: Sequence[Viewer]) -> dict[Viewer, int]:
    """How often each viewer's sight has changed. One whose seat is gone is left out."""
    seats = Seat.objects.filter(pk__in=[one.seat_id for one in viewers if one.seat_id])
    matches = Match.objects.filter(pk__in=[one.match_id for one in viewers if not one.seat_id])
    seqs: dict[int | str, int] = dict(seats.order_by().values_list("pk", "seq"))
    seqs.update(matches.values_list("pk", "seq"))
    return {one: seqs[key] for one in viewers if (key := one.seat_id or one.match_id) in seqs}
