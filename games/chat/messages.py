"""The chat of a match. It takes no lock, so it never holds up a move."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.utils import timezone
from limits import RateLimitItemPerSecond

from accounts import limits
from accounts.models import User
from accounts.site.in_force import site_settings
from games.kit import news
from games.matches.sockets.broadcast import SEND_TIMEOUT_SECONDS
from games.models import Match, Seat
from games.models.chat import ChatMessage, ChatMute, ChatReport
from games.social import relations

OPEN_AFTER_THE_END = timedelta(days=1)
MESSAGES = RateLimitItemPerSecond(10, 30, namespace="chat")
"""For each player, over all their matches."""
MAX_MESSAGES = 200
"""For each seat."""
SHOWN = 100


@dataclass(frozen=True)
class ChatSight:
    seat: Seat
    is_open: bool
    is_muted: bool
    company: Sequence[Seat]
    """The other people at the table."""
    blocked: set[int]
    """The ids of those among them whom this player blocks."""
    messages: Sequence[ChatMessage]


def seat_in_chat(match_id: str, user: User | None) -> Seat | None:
    """None for a spectator, before the start, and for a player who has only bots for company."""
    if user is None or user.is_pupil or not site_settings().chat:
        return None
    people = Seat.objects.filter(match=match_id, user__bot_level="", user__is_pupil=False)
    company = people.exclude(user=user)
    seats = Seat.objects.filter(Exists(company), match=match_id, match__party=None, user=user)
    started = seats.exclude(match__started_at=None).select_related("match", "user")
    return started.defer("match__state").first()


def is_open(match: Match) -> bool:
    return match.ended_at is None or timezone.now() < match.ended_at + OPEN_AFTER_THE_END


def has_said_enough(seat: Seat) -> bool:
    return seat.chat_messages.count() >= MAX_MESSAGES


def has_said(seat: Seat, request_id: str) -> bool:
    return seat.chat_messages.filter(request_id=request_id).exists()


def company_of(seat: Seat) -> QuerySet[Seat]:
    people = Seat.objects.filter(match=seat.match_id, user__bot_level="", user__deleted_at=None)
    return people.exclude(pk=seat.pk).exclude(user__is_pupil=True).select_related("user")


def look(seat: Seat) -> ChatSight:
    is_muted = ChatMute.objects.filter(seat=seat).exists()
    reports = ChatReport.objects.filter(message=OuterRef("pk"), reporter=seat)
    latest = _readable(seat).annotate(reported=Exists(reports)).select_related("seat__user")
    company = list(company_of(seat))
    blocked = relations.blocked_by(seat.user).filter(seats__in=company)
    return ChatSight(
        seat=seat,
        is_open=is_open(seat.match),
        is_muted=is_muted,
        company=company,
        blocked=set(blocked.values_list("pk", flat=True)),
        messages=[] if is_muted else [*latest.order_by("-pk")[:SHOWN]][::-1],
    )


def say(seat: Seat, text: str, request_id: str) -> None:
    """The same request again says nothing more."""
    limits.count(MESSAGES, seat.user_id)
    _, is_new = seat.chat_messages.get_or_create(
        request_id=request_id, defaults={"match": seat.match, "text": text}
    )
    if is_new:
        _tell_the_others(seat)
    announce(seat.match_id)


def _tell_the_others(seat: Seat) -> None:
    """One notice until they have read the chat. An open chat withdraws it before it is sent."""
    muted = ChatMute.objects.filter(seat__match=seat.match_id).values("seat")
    listening = company_of(seat).exclude(pk__in=muted).exclude(user__blocks__blocked=seat.user)
    for other in listening:
        news.tell(other.user, seat.match, "chat")


def mute(seat: Seat, *, muted: bool) -> None:
    """Nobody else is told."""
    if muted:
        ChatMute.objects.get_or_create(seat=seat)
    else:
        ChatMute.objects.filter(seat=seat).delete()


def report(seat: Seat, message_id: int) -> None:
    """Raises ChatMessage.DoesNotExist, unless it is someone else's and this player can read it."""
    message = _readable(seat).exclude(seat=seat).get(pk=message_id)
    ChatReport.objects.get_or_create(message=message, reporter=seat)


def counts(match_ids: Iterable[str]) -> dict[str, int]:
    """How many messages stand in each match's chat: all that a socket is told."""
    found = dict.fromkeys(match_ids, 0)
    standing = _standing().filter(match__in=list(found))
    return found | dict(standing.values_list("match").annotate(Count("pk")))


def announce(match_id: str) -> None:
    """Outside any transaction, so that the count includes a message sent in the same instant."""
    async_to_sync(tell_chat)(match_id, counts([match_id])[match_id])


def _readable(seat: Seat) -> QuerySet[ChatMessage]:
    """A block changes nothing here, so the blocked player cannot tell, and can be reported."""
    return _standing().filter(match=seat.match_id)


def _standing() -> QuerySet[ChatMessage]:
    """A deleted player's reported messages are kept for staff alone."""
    return ChatMessage.objects.filter(removed=False, seat__user__deleted_at=None)


logger = logging.getLogger(__name__)


def chat_group(match_id: str) -> str:
    return f"chat.{match_id}"


async def tell_chat(match_id: str, count: int) -> None:
    try:
        async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
            news = {"type": "changed", "seq": count}
            await get_channel_layer().group_send(chat_group(match_id), news)
    except Exception as error:  # noqa: BLE001 - the message stands, and a heartbeat brings it
        logger.warning("Could not announce a message: %r", error)
