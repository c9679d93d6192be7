"""The screen's and the phones' fragments: what their templates get, and what sockets push."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.dictionaries.editions import dictionary_of
from games.matches.sockets.open_pages import OpenPage, still_logged_in
from games.matches.sockets.pushing import Subscriber, Update, Updates
from games.models import Match, Seat
from games.parties.sights import Room

REST_SECONDS = 0.12
MAX_STANDINGS = 8
MAX_OTHER_ANSWERS = 6


def fragment_for(room: Room, seat: Seat | None) -> tuple[str, dict[str, Any]]:
    """Its template and context."""
    party = room.sight(seat)
    context = {"party": party, "view": party.view, "prompt": party.prompt}
    if seat:
        return "parties/phone.html", context
    players = party.view["players"]
    roster = [
        (number, room.names[number], player["double_time"], player["gone"] == "removed")
        for number, player in enumerate(players)
        if player["gone"] != "left"
    ]
    standings = room.standings
    return "parties/screen.html", context | {
        "players": room.players,
        "have_it": sum(bool(one.gained) for one in room.players),
        "standings": standings[:MAX_STANDINGS],
        "unlisted": len(standings[MAX_STANDINGS:]),
        "podium": room.podium,
        "runners_up": standings[sum(map(len, room.podium)) :][:MAX_STANDINGS],
        "cracked": sum(player["solved"] for player in players),
        "other_answers": _showable(party.view["other_answers"], room.match)[:MAX_OTHER_ANSWERS],
        "roster": sorted(roster, key=lambda row: (row[3], row[1].casefold())),
    }


def _showable(answers: list[tuple[str, int]], match: Match) -> list[tuple[str, int]]:
    """A class is shown featured words only."""
    if not (answers and match.group_id):
        return answers
    dictionary = dictionary_of(match.edition)
    return [one for one in answers if dictionary.fold(one[0]) in dictionary.featured]


def read_updates(match_id: str, subscribers: Sequence[Subscriber]) -> Updates:
    try:
        room = Room.read(match_id)
    except Match.DoesNotExist:
        return Updates()
    by_id = {seat.pk: seat for seat in room.seats}
    behind = {
        one: seat
        for one in subscribers
        if ((seat := by_id.get(one.viewer.seat_id or 0)) or room.match).seq > one.sent_seq
    }
    trusted = still_logged_in(
        (one.page for one in behind if one.page), (seat.user for seat in room.seats)
    )

    def render(page: OpenPage, seat: Seat | None) -> str:
        return page.render(*fragment_for(room, seat))

    # All in one wave, so that the screen shows a tower no sooner and no later than the phones.
    due = [
        Update(one, (seat or room.match).seq, partial(render, one.page, seat))
        for one, seat in behind.items()
        if one.page in trusted and one.page and _is_theirs(one.page, room, seat)
    ]
    return Updates(due, room.match.wake_at, REST_SECONDS)


def _is_theirs(page: OpenPage, room: Room, seat: Seat | None) -> bool:
    owner_id = seat.user_id if seat else room.party.host_id
    return page.player is not None and page.player.pk == owner_id
