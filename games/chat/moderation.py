"""What staff do about reported messages."""

import re

from django.db import transaction
from django.db.models import Count, Min, QuerySet

from accounts.login.suspension import suspend
from accounts.models import User
from games.chat import messages
from games.models.chat import ChatMessage, ChatReport, Decision

LINES_BEFORE = 5


def queue() -> QuerySet[ChatMessage]:
    """The messages with open reports, the longest waiting first."""
    reported = ChatMessage.objects.filter(reports__decision="").select_related("seat__user")
    counted = reported.annotate(report_count=Count("reports"), first_report=Min("reports__pk"))
    return counted.order_by("first_report")


def lines_before(message: ChatMessage) -> list[ChatMessage]:
    """Enough to judge it by. Staff see no more of a chat than this."""
    earlier = ChatMessage.objects.filter(match=message.match_id, pk__lt=message.pk)
    return [*earlier.select_related("seat__user").order_by("-pk")[:LINES_BEFORE]][::-1]


def removals_of(user: User) -> int:
    return ChatMessage.objects.filter(seat__user=user, removed=True).count()


def may_suspend(staff: User, user: User) -> bool:
    if user.deleted_at:
        return False
    return staff.pk != user.pk and (staff.is_superuser or not user.is_staff)


def decide(message: ChatMessage, decision: Decision, reason: str = "") -> None:
    # Before the reports close, so that a failure here can be retried.
    if decision == Decision.SUSPEND:
        suspend(message.seat.user, reason)
    with transaction.atomic():
        ChatReport.objects.filter(message=message, decision="").update(decision=decision)
        if decision != Decision.DISMISS:
            ChatMessage.objects.filter(pk=message.pk).update(removed=True)
        if message.seat.user.deleted_at:
            forget_messages(message.seat.user)
    messages.announce(message.match_id)


def forget_messages(user: User, **_: object) -> None:
    """Delete a deleted player's messages. Reported ones stay, for staff alone, until judged."""
    own = ChatMessage.objects.filter(seat__user=user)
    own.exclude(reports__decision="").delete()
    if not user.is_guest:  # A guest could take the offending word as a nickname, to erase it.
        name = re.compile(rf"\b{re.escape(user.username)}\b", re.IGNORECASE)
        for message in own:
            own.filter(pk=message.pk).update(text=name.sub("…", message.text))
