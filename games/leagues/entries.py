"""Who plays in a league."""

from django.db import transaction
from django.dispatch import receiver
from django.http import Http404

from accounts.models import User
from games.groups.access import membership_in
from games.groups.signals import member_joined, member_left
from games.kit import news
from games.kit.errors import Stale
from games.leagues.progress import note_change
from games.models import Group, League, Membership
from games.models.league import LeagueStatus


def league_for(league_id: str, user: User | None) -> tuple[League, Membership]:
    """Raises Http404 for anyone outside its group."""
    league = League.objects.filter(pk=league_id).first()
    if league is None:
        raise Http404
    own = membership_in(league.group_id, user)
    league.group = own.group
    return league, own


def locked(league: League) -> League:
    """Read afresh, and locked until the commit."""
    if fresh := League.objects.select_for_update(no_key=True).filter(pk=league.pk).first():
        return fresh
    raise Http404


def changed(league: League) -> None:
    note_change(League.objects.filter(pk=league.pk))


@transaction.atomic
def enter(league: League, user: User) -> None:
    """Entering twice is entering once."""
    user.lock()
    membership_in(league.group_id, user)  # Again, now that they cannot be removed meanwhile.
    is_open = locked(league).status == LeagueStatus.OPEN
    if league.entrants.filter(user=user, withdrawn=False).exists():
        return
    if not is_open:
        raise Stale("league_started")
    league.entrants.create(user=user)
    news.withdraw(user, league, "league_taken_out")
    changed(league)


@transaction.atomic
def withdraw(league: League, user: User, by: User | None = None) -> bool:
    """Once the league has started, the player stays in its table and forfeits what is left."""
    status = locked(league).status
    entrant = league.entrants.filter(user=user, withdrawn=False).first()
    if entrant is None or status == LeagueStatus.FINISHED:
        return False
    if status == LeagueStatus.OPEN:
        entrant.delete()
    else:
        entrant.withdrawn = True
        entrant.save(update_fields=["withdrawn"])
        for owner in league.group.memberships.filter(is_owner=True).select_related("user"):
            if owner.user not in (user, by):
                news.tell(owner.user, entrant, "league_leaver")
    changed(league)
    return True


@receiver(member_joined)
def _tell_of_open_leagues(membership: Membership, **_: object) -> None:
    """A club often opens its league first, and passes the group's link round afterwards."""
    leagues = League.objects.filter(group=membership.group_id, status=LeagueStatus.OPEN)
    for league in leagues.exclude(entrants__user=membership.user):
        news.tell(membership.user, league, "league_open")


@receiver(member_left)
def _withdraw_everywhere(group: Group, user: User, **_: object) -> None:
    for league in group.leagues.filter(entrants__user=user).order_by("pk"):
        withdraw(league, user)
