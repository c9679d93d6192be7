"""Who may know of a match. To anyone else a private match does not exist."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Match, Membership, Seat
from games.models.offer import Challenge
from games.rules.party.mode import PARTY


def visible_to(user: User | None, path: str = "") -> Q:
    """A filter for matches, or for rows that lead to one by `path`, such as "entry__match__"."""
    public = Q(**{f"{path}private": False})
    if user is None:
        return public
    own = {"user": user, "match": OuterRef(f"{path}pk")}
    seats, challenges = Seat.objects.filter(**own), Challenge.objects.filter(**own)
    memberships = Membership.objects.filter(user=user, group=OuterRef(f"{path}group"))
    on_device = Q(**{f"{path}device_owner": user})
    return public | on_device | Q(Exists(seats)) | Q(Exists(challenges)) | Q(Exists(memberships))


def matches_for(user: User | None) -> QuerySet[Match]:
    return Match.objects.filter(visible_to(user)).exclude(mode=PARTY.key)


def require_visible(match: Match, user: User | None) -> None:
    """Raises what an unknown id would. Costs no query for a public match."""
    if match.private and not matches_for(user).filter(pk=match.pk).exists():
        raise Match.DoesNotExist
