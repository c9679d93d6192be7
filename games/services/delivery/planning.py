"""Decides by which ways a new notice leaves, and when."""

from datetime import datetime, time, timedelta

from games.models.notice import (
    Channel,
    Delivery,
    Kind,
    MailPace,
    Notice,
    NoticeChoices,
    PushDevice,
)
from games.services.delivery import recipients

# Time to see the news on the site. Whoever follows the push at once is spared the mail.
PUSH_GRACE = timedelta(seconds=10)
MAIL_GRACE = timedelta(seconds=60)
DIGEST_AT = time(8)


def plan(notice: Notice, choices: NoticeChoices) -> None:
    user, now = notice.user, notice.created_at

    def delivery(of: Notice | None, at: datetime, device: PushDevice | None = None) -> Delivery:
        return Delivery(user=user, notice=of, device=device, planned_at=at, due_at=at)

    planned = []
    if choices.wants(notice.kind, Channel.PUSH):
        planned = [delivery(notice, now + PUSH_GRACE, one) for one in user.push_devices.all()]
    if choices.wants(notice.kind, Channel.MAIL) and recipients.mail_address_of(user):
        # Next morning, a warning would come too late.
        if choices.mail_pace == MailPace.DAILY and notice.kind != Kind.WARNING:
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
