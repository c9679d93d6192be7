"""A player's notices: raising them, and noting that they were seen."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Match, Seat, Status
from games.models.notice import Channel, Delivery, Kind, Notice, NoticeChoices, PushDevice
from games.models.offer import Challenge
from games.models.prepared import prepared
from games.models.relation import Block
from games.services.delivery import planning, recipients

KEPT_FOR = timedelta(days=60)


def tell(user: User, match: Match, kind: Kind, seat: Seat | None = None) -> None:
    """Store a notice and plan its deliveries. It takes the place of the match's earlier ones."""
    if user.is_bot or not user.is_active:
        return
    choices = recipients.choices_of(user)
    earlier = user.notices.filter(match=match)
    (earlier.filter(kind=kind) if kind == Kind.WARNING else earlier).delete()
    notice = user.notices.create(
        match=match,
        kind=kind,
        prompted_at=seat.prompted_at if seat else None,
        deadline=seat.deadline if seat else None,
        created_at=timezone.now(),
        listed=choices.wants(kind, Channel.SITE),
    )
    planning.plan(notice, choices)


def tell_of_challenge(user: User, match: Match) -> None:
    """Called in the transaction that challenges the user to this open match, or to a rematch."""
    tell(user, match, Kind.CHALLENGE)


def mark_seen(match_id: str, user: User) -> None:
    """Called whenever a player is shown their match, but in live play. Mostly a single read."""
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
    """Newest first, without challenges that are settled, or that a block hides."""
    blocked = Block.objects.filter(blocker=user).values("blocked")
    blocking = Block.objects.filter(blocked=user).values("blocker")
    hidden = Seat.objects.filter(
        Q(user__in=blocked) | Q(user__in=blocking), match=OuterRef("match")
    )
    unanswered = Challenge.objects.filter(
        match=OuterRef("match"), user=user, declined=False, match__status=Status.OPEN
    )
    settled = Q(kind=Kind.CHALLENGE) & (~Exists(unanswered) | Exists(hidden))
    return user.notices.filter(listed=True).exclude(settled).order_by("-created_at", "-pk")


def mark_read(notices: list[Notice]) -> None:
    if unseen := [notice.pk for notice in notices if not notice.seen]:
        Notice.objects.filter(pk__in=unseen).update(seen=True)


def unsent_count() -> int:
    """Mails and pushes that should have left by now."""
    return Delivery.objects.filter(planned_at__lte=timezone.now()).count()


def forget_old() -> None:
    old = Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():  # On SQLite, even deleting nothing would wait for the write lock.
        old.delete()


def hand_notices_to_account(guest: User, account: User) -> None:
    for model in (Notice, Delivery, PushDevice):
        model.objects.filter(user=guest).update(user=account)
    if not NoticeChoices.objects.filter(user=account).exists():
        NoticeChoices.objects.filter(user=guest).update(user=account)
