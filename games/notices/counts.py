"""How much waits for a player, cheaply enough for every page and its poll."""

from dataclasses import dataclass

from django.db.models import Exists, QuerySet

from accounts.models import User
from games.models import Membership, Seat
from games.models.appeal import Appeal
from games.models.notice import Notice
from games.models.offer import Challenge
from games.models.prepared import prepared
from games.notices import inbox


@dataclass(frozen=True)
class Waiting:
    turns: int = 0
    stamp: str = ""
    """Changes with the player's own view of any running match. Empty without one."""


@dataclass(frozen=True)
class News:
    """Usually there is none, which saves a page the queries for the details."""

    newest_unread: int | None = None
    """That notice's id."""
    challenges: bool = False
    """True even if every unread notice is hidden from the inbox."""
    decided_appeals: bool = False
    may_come: bool = False
    """False for a guest with no match, group or appeal, whose pages then need not poll."""


def waiting_for(user: User) -> Waiting:
    seats = _running_seats(user)
    turns, changes = sum(awaited for awaited, _ in seats), sum(seq for _, seq in seats)
    return Waiting(turns, f"{turns}-{len(seats)}-{changes}" if seats else "")


def news_for(user: User) -> News:
    for unseen, challenges, decided_appeals, *ties in _news(user):
        may_come = not user.is_guest or any(ties)
        newest = next(iter(_newest_unread(user)), None) if unseen else None
        return News(newest, challenges, decided_appeals, may_come)
    return News()


@prepared
def _newest_unread(user: User) -> QuerySet[Notice, int]:
    return inbox.listed(user).filter(seen=False).values_list("pk", flat=True)[:1]


@prepared
def _running_seats(user: User) -> QuerySet[Seat, tuple[bool, int]]:
    seats = Seat.objects.filter(user=user, active=True, match__seat_count__gt=1)
    return seats.order_by().values_list("awaited", "seq")


@prepared
def _news(user: User) -> QuerySet[User, tuple[bool, ...]]:
    return User.objects.filter(pk=user).values_list(  # type: ignore[misc]
        Exists(Notice.objects.filter(user=user, listed=True, seen=False)),
        Exists(Challenge.objects.filter(user=user, declined=False)),
        Exists(Appeal.objects.filter(user=user).unseen()),
        Exists(Seat.objects.filter(user=user)),
        Exists(Membership.objects.filter(user=user)),
        Exists(Appeal.objects.filter(user=user)),
    )
