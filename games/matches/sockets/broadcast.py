"""Tells open pages that a match has changed: its id, and the viewer's `seq`."""

import asyncio
from collections.abc import Iterable

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from games.kit.after_commit import sender
from games.models import Match, Seat

SEND_TIMEOUT_SECONDS = 1


def group_of(viewer: Match | Seat) -> str:
    """Each seat has a group of its own, and the spectators share the match's."""
    return f"{'seat' if isinstance(viewer, Seat) else 'match'}.{viewer.pk}"


def announce(viewers: Iterable[Match | Seat]) -> None:
    """After the commit. If it fails the move stands, and the next heartbeat brings the news."""
    news = {group_of(viewer): viewer.seq for viewer in viewers}
    if news:
        sender.after_commit("announce a change", lambda: async_to_sync(_send)(news))


def announce_new_numbers(seats: Iterable[Seat]) -> None:
    """A socket reports its player as present by the seat number that it connected with."""
    news = {group_of(seat): seat.seq for seat in seats}
    sender.after_commit("announce new seats", lambda: async_to_sync(_send)(news, "reseated"))


async def _send(news: dict[str, int], kind: str = "changed") -> None:
    layer = get_channel_layer()
    async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
        for group, seq in news.items():
            await layer.group_send(group, {"type": kind, "seq": seq})
