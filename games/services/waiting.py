"""How much waits for a player, cheaply enough for every page and its poll."""

from dataclasses import dataclass

from django.db.models import Count, Q, Sum

from accounts.models import User
from games.services import notices


@dataclass(frozen=True)
class Waiting:
    turns: int = 0
    stamp: str = ""
    """Changes with the player's own view of any running match. Empty without one."""


def waiting_for(user: User) -> Waiting:
    sums = user.seats.filter(active=True, match__seat_count__gt=1).aggregate(
        turns=Count("pk", filter=Q(awaited=True)), matches=Count("pk"), changes=Sum("seq")
    )
    stamp = "{turns}-{matches}-{changes}".format_map(sums) if sums["matches"] else ""
    return Waiting(sums["turns"], stamp)


def has_unread(user: User) -> bool:
    return notices.listed(user).filter(seen=False).exists()
