"""Players' ratings as they stand now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.matches.signals import match_ended
from games.models import Match, Seat
from games.models.rating import Rating
from games.ratings.ledger import entries
from games.rules.glicko import Skill
from games.rules.registry import MODES

RATED_MODES = tuple(key for key, mode in MODES.items() if not mode.practice)


@dataclass(frozen=True)
class Standing:
    rating: int = round(Skill.rating)
    deviation: int = round(Skill.deviation)
    """Grown by the time since the last match."""
    matches: int = 0
    provisional: bool = True

    def __str__(self) -> str:
        return f"{self.rating}?" if self.provisional else str(self.rating)

    @classmethod
    def of(cls, row: Rating) -> "Standing":
        skill = row.skill_at(timezone.now())
        return cls(round(skill.rating), round(skill.deviation), row.matches, skill.provisional)


@receiver(match_ended)
def rate(match: Match, seats: Sequence[Seat], **_: object) -> None:
    if len(seats) > 1:
        entries.enter(match)


def standing(user: User, mode: str) -> Standing:
    return standings([user], mode)[user.pk]


def standings(users: Iterable[User], mode: str) -> dict[int, Standing]:
    """By the user's key, in one query. Whoever has no rating yet gets the starting one."""
    found = {user.pk: Standing() for user in users}
    rows = Rating.objects.filter(user__in=list(found), mode=mode).defer("curve")
    return found | {row.user_id: Standing.of(row) for row in rows}
