"""A player's next league matches, for Today."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from accounts.models import User
from games.leagues.tables import round_start
from games.models import Status
from games.models.league import Entrant, LeagueStatus, Pairing
from games.models.prepared import prepared


@dataclass(frozen=True)
class Upcoming:
    league: str
    mode: str
    round: int
    rival: int
    """The player's key."""
    match: str | None
    starts_at: datetime | None


def upcoming_for(user: User) -> dict[str, list[Upcoming]]:
    """By group: the earliest undecided pairing in each league."""
    found: dict[str, list[Upcoming]] = {}
    leagues = set()
    for pairing in _undecided(user):
        if (league := pairing.league).pk not in leagues:
            leagues.add(league.pk)
            rival = pairing.second if pairing.first.user_id == user.pk else pairing.first
            starts_at = round_start(league, pairing.round)
            found.setdefault(league.group_id, []).append(
                Upcoming(
                    league.pk,
                    league.mode,
                    pairing.round,
                    rival.user_id,
                    pairing.match_id,
                    starts_at,
                )
            )
    return found


@prepared
def _undecided(user: User) -> QuerySet[Pairing]:
    own = Entrant.objects.filter(user=user, withdrawn=False, league__status=LeagueStatus.PLAYING)
    pairings = Pairing.objects.filter(Q(first__in=own) | Q(second__in=own), verdict="")
    undecided = pairings.filter(Q(match=None) | Q(match__status=Status.PLAYING))
    return undecided.select_related("league", "first", "second").order_by("round")
