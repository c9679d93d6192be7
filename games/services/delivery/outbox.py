"""Sends what is due, once, and tries again later what could not be sent."""

import logging
import time
from datetime import timedelta
from urllib.parse import urlsplit

from django.db.models import QuerySet
from django.utils import timezone

from games.background import Interrupted
from games.models.notice import Channel, Delivery, Notice
from games.services.delivery import mail, push, recipients
from games.services.delivery.errors import Undeliverable
from games.services.delivery.wording import worded

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=5)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=30), timedelta(minutes=30)
MOST_PER_SWEEP = 200
SECONDS_PER_SWEEP = 5


def sweep() -> None:
    due = Delivery.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    # Apart, so that a backlog of mail holds up no push.
    for by_mail in (False, True):
        _work_through(due.filter(device__isnull=by_mail))


def _work_through(due: QuerySet[Delivery]) -> None:
    stop_at = time.monotonic() + SECONDS_PER_SWEEP
    failing = set()  # A server that is down gets one attempt a sweep.
    for delivery in due.select_related("user", "device")[:MOST_PER_SWEEP]:
        server = urlsplit(delivery.device.endpoint).netloc if delivery.device else "mail"
        if server not in failing and not _attempt(delivery):
            failing.add(server)
        if time.monotonic() > stop_at:
            return


def _attempt(delivery: Delivery) -> bool:
    """False if it failed and stays for another attempt."""
    row = Delivery.objects.filter(pk=delivery.pk)
    # Of two sweeps, only one finds the row as it read it.
    if not row.filter(due_at=delivery.due_at).update(due_at=timezone.now() + LEASE):
        return True
    try:
        _send(delivery)
    except Undeliverable as error:
        logger.warning("Gave up on a notice: %s", error)
    except Exception as error:
        is_expected = isinstance(error, OSError | Interrupted)
        logger.warning("Could not send a notice yet: %r", error, exc_info=not is_expected)
        pause = min(FIRST_PAUSE * 2 ** min(delivery.failures, 10), LONGEST_PAUSE)
        row.update(failures=delivery.failures + 1, due_at=timezone.now() + pause)
        return False
    row.delete()
    return True


def _send(delivery: Delivery) -> None:
    """Only what is still news, and still wanted."""
    user, device = delivery.user, delivery.device
    choices = recipients.choices_of(user)
    channel = Channel.PUSH if device else Channel.MAIL
    is_digest = delivery.notice_id is None
    notices = user.notices.filter(seen=False).order_by("-kind", "deadline")  # Turns first.
    notices = notices.filter(for_digest=True) if is_digest else notices.filter(deliveries=delivery)
    with recipients.speaking_to(user, choices):
        news = [
            one
            for one in worded(notices, user)
            if one.is_current and choices.wants(one.notice.kind, channel)
        ]
        if not (news and user.is_active):
            return
        if device:
            push.send(device, news[0])
        elif address := recipients.mail_address_of(user):
            mail.send(user, address, news, is_digest=is_digest)
    if is_digest:
        Notice.objects.filter(pk__in=[one.notice.pk for one in news]).update(for_digest=False)
