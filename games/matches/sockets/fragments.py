"""A match's fragment: what its template gets, and the updates that sockets push."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from games.dictionaries.editions import with_guess_explained
from games.matches import access, sights
from games.matches.sockets.open_pages import OpenPage, still_logged_in
from games.matches.sockets.pushing import Subscriber, Update, Updates
from games.models import Match, Seat, Status
from games.rules import codec


def context_for(match: sights.MatchSight) -> dict[str, Any]:
    view = with_guess_explained(match.view, match.edition)
    return {"match": match, "view": view, "prompt": match.prompt}


def read_updates(match_id: str, subscribers: Sequence[Subscriber]) -> Updates:
    """Only play itself is pushed. Fetching a start or an end tells that the player is there."""
    seats = sights.seats_with_match(match_id)
    match = seats[0].match
    state = match.load_state() if match.status == Status.PLAYING else None
    if state is None or state.table.gathering or match.device_owner_id:
        return Updates()
    by_id = {seat.pk: seat for seat in seats}
    trusted = still_logged_in(
        (one.page for one in subscribers if one.page), (seat.user for seat in seats)
    )

    @cache
    def sight_for(seat: Seat | None) -> sights.MatchSight:
        stored = codec.dump(match.rules.sight(state, seat.number if seat else None))
        return sights.sight_of(match, seats, seat.user if seat else None, stored)

    def render(page: OpenPage, seat: Seat | None) -> str:
        return page.render("matches/fragment.html", context_for(sight_for(seat)))

    shared: dict[object, Callable[[], str]] = {}
    due = []
    for one in subscribers:
        page, seat = one.page, by_id.get(one.viewer.seat_id or 0)
        seq = (seat or match).seq
        if seq > one.sent_seq and page in trusted and page and _may_push(page, match, seats, seat):
            renders = shared.setdefault(page.appearance, partial(render, page, seat))
            due.append(Update(one, seq, renders, is_urgent=bool(seat and seat.prompted_at)))
    return Updates(due, match.wake_at if match.live else None)


def _may_push(page: OpenPage, match: Match, seats: Sequence[Seat], seat: Seat | None) -> bool:
    """The socket's seat was looked up when it connected, and may have changed hands since."""
    if seat is not next((one for one in seats if one.user == page.player), None):
        return False
    if seat:
        return not seat.left
    return not match.private or access.matches_for(page.player).filter(pk=match.pk).exists()
