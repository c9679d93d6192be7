"""Who listens to a match: one of its seats, or a spectator."""

from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import User
from games.models import Match, Seat
from games.services.announcements import News, group_of, news_for


@dataclass(frozen=True)
class Viewer:
    match_id: str
    seat_id: int | None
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
        live=match.options["pace"] == "live",
        group=group_of(seat or match),
    )


def current_news(viewers: Sequence[Viewer]) -> dict[Viewer, News]:
    """What each viewer was last told, or should have been. One whose seat is gone is left out."""
    seats = Seat.objects.filter(pk__in=[one.seat_id for one in viewers if one.seat_id])
    matches = Match.objects.filter(pk__in=[one.match_id for one in viewers if not one.seat_id])
    rows: list[Match | Seat] = [*seats.only("seq", "number"), *matches.only("seq")]
    news = {group_of(row): news_for(row) for row in rows}
    return {one: news[one.group] for one in viewers if one.group in news}
