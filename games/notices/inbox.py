"""A player's notices: raising them, and noting that they were seen."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, Model, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.kit import news
from games.matches.signals import match_seen
from games.models import Match, Seat
from games.models.notice import Channel, Delivery, Notice
from games.models.prepared import prepared
from games.notices.delivery import planning, recipients
from games.notices.kinds.base import KINDS, by_kind

KEPT_FOR = timedelta(days=60)


@receiver(news.told)
def tell(user: User, subject: Model, kind: str, seat: Seat | None = None, **_: object) -> None:
    """Store a notice and plan its deliveries. `kind` is the key of a class in `kinds`."""
    if user.is_bot or not user.is_active:
        return
    rules, choices = KINDS[kind], recipients.choices_of(user)
    fields = rules.about(subject)
    if rules.once_until_read and about(user, subject, kind).filter(seen=False).exists():
        return
    rules.replaces(user.notices.filter(**fields)).delete()
    notice = user.notices.create(
        kind=kind,
        prompted_at=seat.prompted_at if seat else None,
        deadline=seat.deadline if seat else None,
        created_at=timezone.now(),
        listed=Channel.SITE in rules.channels and choices.wants(rules.topic, Channel.SITE),
        **fields,
    )
    planning.plan(notice, choices)


@receiver(news.read)
def _mark_one_read(user: User, subject: Model, kind: str, **_: object) -> None:
    about(user, subject, kind).update(seen=True)


def about(user: User, subject: Model, kind: str) -> QuerySet[Notice]:
    return user.notices.filter(kind=kind, **KINDS[kind].about(subject))


@receiver(news.withdrawn)
def withdraw(user: User, subject: Model, kind: str, **_: object) -> None:
    """Delete a notice whose news the player has seen elsewhere. Usually one query."""
    if (told := about(user, subject, kind)).exists():
        told.delete()


@receiver(match_seen)
def mark_seen(match_id: str, user: User, **_: object) -> None:
    """Mark a match's notices read when its page is shown, except in live play."""
    for notify_at in _news_of(match_id, user):
        seat = Seat.objects.filter(match=match_id, user=user)
        with transaction.atomic():
            lock_match(match_id)
            # A move that got the lock first has brought news that this page does not show.
            if seat.filter(Q(notify_at=notify_at) | Q(notify_at=None)).update(notify_at=None):
                _unseen(match_id, user).update(seen=True)


def _unseen(match_id: str, user: User) -> QuerySet[Notice]:
    return Notice.objects.filter(match=match_id, user=user, seen=False)


@prepared
def _news_of(match_id: str, user: User) -> QuerySet[Seat, datetime | None]:
    seat = Seat.objects.filter(match=match_id, user=user).order_by()
    news = seat.filter(Q(notify_at__isnull=False) | Exists(_unseen(match_id, user)))
    return news.values_list("notify_at", flat=True)


def lock_match(match_id: str) -> None:
    """Before clearing `Seat.notify_at`, or a referee at work would write the old value back."""
    Match.objects.select_for_update().filter(pk=match_id).exists()


def listed(user: User) -> QuerySet[Notice]:
    """Newest first."""
    notices = Notice.objects.filter(user=user, listed=True)
    for key, kind in KINDS.items():
        if hidden := kind.hidden_from(user):
            notices = notices.exclude(Q(kind=key) & hidden)
    return notices.order_by("-created_at", "-pk")


def mark_read(notices: list[Notice]) -> None:
    if unseen := [notice for notice in notices if not notice.seen]:
        Notice.objects.filter(pk__in=[notice.pk for notice in unseen]).update(seen=True)
        for kind, own in by_kind(unseen).items():
            kind.on_read(own)


def unsent_count() -> int:
    """Mails and pushes that should have left by now."""
    return Delivery.objects.filter(planned_at__lte=timezone.now()).count()


def forget_old() -> None:
    old = Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():  # On SQLite, even deleting nothing would wait for the write lock.
        old.delete()
