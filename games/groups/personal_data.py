"""A player's groups: their export, deletion and merging."""

from django.db import transaction
from django.dispatch import receiver

from accounts.guests.merging import guest_merging
from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.registry import PersonalRows, player_deleting, registry
from games.groups import members
from games.groups.signals import member_joined
from games.models import Group, Membership


@receiver(guest_merging)
def hand_groups_to_account(guest: User, account: User, **_: object) -> None:
    """Where both are members, the account has belonged since the earlier of the two."""
    account.lock()
    for group in _groups_of(guest):
        group.lock()
        first, *later = group.memberships.filter(user__in=[guest, account]).order_by("pk")
        for double in later:
            first.is_owner |= double.is_owner
            double.delete()
        first.user = account
        first.save()
        members.ensure_owner(group)
        member_joined.send(Group, membership=first)


@receiver(player_gone)
def replace_suspended_owner(user: User, **_: object) -> None:
    for group in _groups_of(user):
        with transaction.atomic():
            group.lock()
            members.ensure_owner(group)


@receiver(player_deleting)
def leave_every_group(user: User, **_: object) -> None:
    for group in _groups_of(user):
        members.leave(group, user, is_deleted=True)


def _groups_of(user: User) -> list[Group]:
    return list(Group.objects.filter(memberships__user=user).order_by("pk"))


registry.declare(
    PersonalRows(Membership, "user", "memberships", ("group__name", "is_owner", "since"))
)
