"""A class's party. Only the class can find it, and pupils can find no other."""

from datetime import timedelta

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.groups.signals import group_deleting, member_left
from games.models import Group, Party
from games.parties import hosting, playing

ON_TODAY_FOR = timedelta(hours=3)
"""After its opening or its latest round."""


def taught_by(teacher: User) -> QuerySet[Group]:
    own = Group.objects.filter(is_class=True, memberships__user=teacher, memberships__is_owner=True)
    return own.order_by("name", "pk")


def party_for(pupil: User) -> Party | None:
    """The class's latest party, while it is being played and the pupil can get in."""
    parties = Party.objects.filter(match__group__memberships__user=pupil).select_related("match")
    if (party := parties.order_by("match__created_at").last()) is None:
        return None
    state = party.match.load_state()
    is_stale = timezone.now() - (state.started_at or party.match.created_at) > ON_TODAY_FOR
    if is_stale or state.phase == "finished":
        return None
    seat = party.match.seats.filter(user=pupil).first()
    number = seat.number if seat else len(state.players)
    return party if number in state.present or not state.why_barred(number) else None


@receiver(group_deleting)
def close_its_parties(group: Group, **_: object) -> None:
    """Without their class they would be open to anyone."""
    for party in Party.objects.filter(match__group=group):
        hosting.close(party.code)


@receiver(member_left)
def shut_out(group: Group, user: User, **_: object) -> None:
    for party in Party.objects.filter(match__group=group):
        if party.host_id == user.pk:
            hosting.close(party.code)
        else:
            playing.leave(party.code, user)
