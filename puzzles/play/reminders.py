"""The daily reminder, for players who have asked for it and not played yet."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from games.kit import news
from games.kit.failures import guarded
from games.models.failure import Work
from games.models.notice import Channel, Notice, NoticeChoices, Topic
from games.notices.delivery.recipients import time_zone_of
from games.notices.kinds.base import NoticeKind, Worded, register
from puzzles.rules.calendar import ONE_DAY

BATCH = 500
LATEST = timedelta(hours=1)
"""After an outage, a reminder that is later than this is dropped."""


def sweep() -> None:
    due = NoticeChoices.objects.filter(remind_at__lte=timezone.now())
    for pk in due.order_by("remind_at").values_list("pk", flat=True)[:BATCH]:
        with guarded(Work.TASKS, "reminder", f"player {pk}"), transaction.atomic():
            if choices := due.select_for_update().filter(pk=pk).first():
                _remind(choices)


def _remind(choices: NoticeChoices) -> None:
    """The hour is worked out afresh, since the player may have moved to another time zone."""
    user, now = choices.user, timezone.now()
    zone, hour = time_zone_of(user), time(choices.reminder_hour or 0)
    today = now.astimezone(zone).date()
    at = datetime.combine(today, hour, zone)
    told_today = user.notices.filter(
        kind=Reminder.key, created_at__gte=datetime.combine(today, time(), zone)
    )
    if at <= now < at + LATEST and not _has_played(user, today) and not told_today.exists():
        news.tell(user, choices, Reminder.key)
    choices.remind_at = at if now < at else datetime.combine(today + ONE_DAY, hour, zone)
    choices.save(update_fields=["remind_at"])


def _has_played(user: User, day: date) -> bool:
    return user.attempts.filter(puzzle__date=day, seq__gt=0).exists()


@register
class Reminder(NoticeKind):
    key, topic = "reminder", Topic.REMINDER
    channels = (Channel.MAIL, Channel.PUSH)

    def waits_for_digest(self, notice: Notice) -> bool:
        return False

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        zone = time_zone_of(user)
        today = timezone.localdate(timezone=zone)
        for notice in notices:
            is_todays = notice.created_at.astimezone(zone).date() == today
            yield Worded(
                notice=notice,
                headline=gettext("Today’s puzzles are ready"),
                detail=gettext("Five towers and a tray are waiting for you."),
                path=reverse("today"),
                action=gettext("Play today’s puzzles"),
                is_current=is_todays and not _has_played(user, today),
            )
