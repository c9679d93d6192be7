"""Sends what is due, once, and tries again later what could not be sent."""

import time
from datetime import timedelta
from urllib.parse import urlsplit

from django.db.models import F, QuerySet
from django.utils import timezone

from games.kit.work_queue import WorkQueue
from games.models.failure import Work
from games.models.notice import Channel, Delivery, Notice, Topic
from games.notices.delivery import mail, push, recipients
from games.notices.delivery.errors import ServerAway
from games.notices.delivery.wording import worded
from games.notices.kinds.base import KINDS

MAX_PER_SWEEP = 200
SECONDS_PER_SWEEP = 5
MAX_HOLD = timedelta(minutes=5)
"""A longer Retry-After may be meant for one device, so only that one waits it out."""

# The attempts span about two days.
QUEUE: WorkQueue[Delivery] = WorkQueue(
    work=Work.DELIVERIES,
    model=Delivery,
    attempts_field="failures",
    lease=timedelta(minutes=5),
    max_attempts=100,
    first_pause=timedelta(seconds=30),
    on_give_up=lambda leased, _: leased.delete(),
)


def sweep() -> None:
    # Each channel by itself, so that a backlog of mail delays no push.
    for by_mail in (False, True):
        _work_through(QUEUE.due().filter(device__isnull=by_mail))


def _work_through(due: QuerySet[Delivery]) -> None:
    stop_at = time.monotonic() + SECONDS_PER_SWEEP
    for _ in range(MAX_PER_SWEEP):
        found = due.values_list("pk", "device__endpoint").first()
        if found is None or time.monotonic() > stop_at:
            return
        pk, endpoint = found
        error = QUEUE.attempt(pk, _deliver)
        if isinstance(error, ServerAway):
            _hold_back(endpoint, min(max(error.not_before, QUEUE.first_pause), MAX_HOLD))


def _hold_back(endpoint: str | None, pause: timedelta) -> None:
    """Postpone every delivery to an unreachable server, without using up their attempts."""
    until = timezone.now() + pause
    waiting = QUEUE.due()
    if endpoint:
        scheme, host, *_ = urlsplit(endpoint)
        waiting = waiting.filter(device__endpoint__startswith=f"{scheme}://{host}/")
    else:
        waiting = waiting.filter(device=None)
    waiting.update(due_at=until)


def _deliver(leased: QuerySet[Delivery]) -> None:
    if delivery := leased.select_related("user", "device").first():
        _send(delivery)
        delivery.delete()


def _send(delivery: Delivery) -> None:
    """Only what is still news, and still wanted."""
    user, device = delivery.user, delivery.device
    choices = recipients.choices_of(user)
    channel = Channel.PUSH if device else Channel.MAIL
    is_digest = delivery.notice_id is None
    notices = user.notices.filter(seen=False).order_by(F("deadline").asc(nulls_last=True), "pk")
    notices = notices.filter(for_digest=True) if is_digest else notices.filter(deliveries=delivery)
    with recipients.speaking_to(user, choices):
        news = [
            one
            for one in worded(notices, user)
            if one.is_current and choices.wants(KINDS[one.notice.kind].topic, channel)
        ]
        news.sort(key=lambda one: Topic.values.index(KINDS[one.notice.kind].topic))  # Turns first.
        if not (news and user.is_active):
            return
        if device:
            push.send(device, news[0])
        elif address := recipients.mail_address_of(user):
            mail.send(user, address, news, is_digest=is_digest)
    if is_digest:
        Notice.objects.filter(pk__in=[one.notice.pk for one in news]).update(for_digest=False)
