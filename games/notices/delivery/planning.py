"""Decides by which ways a new notice leaves, and when."""

from datetime import datetime, time, timedelta

from games.models.notice import (
    Channel,
    Delivery,
    MailPace,
    Notice,
    NoticeChoices,
    PushDevice,
)
from games.notices.delivery import recipients
from games.notices.kinds.base import KINDS

# Time to see the news on the site. Whoever follows the push at once is spared the mail.
PUSH_GRACE = timedelta(seconds=10)
MAIL_GRACE = timedelta(seconds=60)
DIGEST_AT = time(8)


def plan(notice: Notice, choices: NoticeChoices) -> None:
    user, now, kind = notice.user, notice.created_at, KINDS[notice.kind]
    wanted = [channel for channel in kind.channels if choices.wants(kind.topic, channel)]

    def delivery(of: Notice | None, at: datetime, device: PushDevice | None = None) -> Delivery:
        return Delivery(user=user, notice=of, device=device, planned_at=at, due_at=at)

    planned = []
    if Channel.PUSH in wanted:
        planned = [delivery(notice, now + PUSH_GRACE, one) for one in user.push_devices.all()]
    if Channel.MAIL in wanted and recipients.mail_address_of(user):
        if choices.mail_pace == MailPace.DAILY and kind.waits_for_digest(notice):
            notice.for_digest = True
            notice.save(update_fields=["for_digest"])
            planned.append(delivery(None, _next_morning(notice)))
        else:
            planned.append(delivery(notice, now + MAIL_GRACE))
    Delivery.objects.bulk_create(planned, ignore_conflicts=True)  # The digest may be planned.


def _next_morning(notice: Notice) -> datetime:
    now = notice.created_at.astimezone(recipients.time_zone_of(notice.user))
    day = now.date() + timedelta(days=now.time() >= DIGEST_AT)
    return datetime.combine(day, DIGEST_AT, now.tzinfo)
