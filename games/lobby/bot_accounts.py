"""Bots as players: their accounts, and the level that suits someone."""

from collections.abc import Iterable
from itertools import count

from accounts.models import User
from games.bots.levels import LEVELS
from games.models import Seat
from games.rules.errors import Malformed


def bot_user(level: str, seated: Iterable[User]) -> User:
    """A bot of that level that is not yet at the table."""
    if level not in LEVELS:
        raise Malformed("unknown_level", known=", ".join(LEVELS))
    taken = {user.username for user in seated}
    name = next(name for number in count(1) if (name := f"bot:{level}:{number}") not in taken)
    return User.objects.get_or_create(
        username=name, defaults={"bot_level": level, "password": "!"}
    )[0]


def level_for(user: User, mode: str) -> str:
    """One above the strongest bot that the player has beaten in their latest matches."""
    latest = user.seats.filter(active=False, match__mode=mode).order_by("-changed_at")[:20]
    won = [seat.match_id for seat in latest if seat.rank == 1]
    beaten = Seat.objects.filter(match__in=won, rank__gt=1).exclude(user__bot_level="")
    levels = [LEVELS.index(level) for level in beaten.values_list("user__bot_level", flat=True)]
    return LEVELS[min(max(levels, default=-1) + 1, len(LEVELS) - 1)]
