"""Founding a group, and who belongs to it. Locks go in this order: a player, then the group."""

from datetime import date

from django.db import transaction
from django.http import Http404
from django.utils.crypto import constant_time_compare

from accounts.models import User
from games.groups.access import require_owner
from games.groups.signals import group_deleting, member_joined, member_left
from games.kit import news
from games.kit.errors import Forbidden, TooMany
from games.models import Group, Membership
from games.models.match import new_secret

MAX_MEMBERS = 200
MAX_GROUPS = 20
"""For each player."""
SMALL_GROUP = 20
"""Up to this size everyone hears of a new member, and above it only the owners."""


@transaction.atomic
def found(founder: User, name: str, today: date, request_key: str | None = None) -> Group:
    if founder.is_guest:
        raise Forbidden("account_needed")
    founder.lock()
    if request_key and (earlier := Group.objects.filter(request_key=request_key).first()):
        return earlier
    group = Group.objects.create(name=name, request_key=request_key)
    admit(group, founder, today, is_owner=True)
    return group


@transaction.atomic
def join(group_id: str, user: User, invite: str, today: date) -> Group:
    """Joining twice is joining once. A wrong invite is answered as an unknown group is."""
    user.lock()
    group = Group.objects.select_for_update(no_key=True).filter(pk=group_id).first()
    if group and group.memberships.filter(user=user).exists():
        return group
    if group is None or group.is_class or not constant_time_compare(invite, group.invite):
        raise Http404
    require_room(group)
    others = list(group.memberships.select_related("user"))
    membership = admit(group, user, today)
    ensure_owner(group)
    for other in others:
        if other.is_owner or len(others) < SMALL_GROUP:
            news.tell(other.user, membership, "new_member")
    return group


def require_room(group: Group) -> None:
    if group.memberships.count() >= MAX_MEMBERS:
        raise TooMany("group_full", most=MAX_MEMBERS)


@transaction.atomic
def leave(
    group: Group, user: User, *, removed_by: Membership | None = None, is_deleted: bool = False
) -> None:
    """The last one to leave takes the group along. A class's last teacher cannot just leave."""
    user.lock()
    if not group.lock():
        return
    if removed_by:
        require_owner(removed_by)
        if user.is_pupil:
            raise Forbidden("not_for_pupils")
    teachers = group.memberships.filter(user__is_pupil=False, user__is_active=True)
    if group.is_class and not is_deleted and not teachers.exclude(user=user).exists():
        raise Forbidden("last_teacher")
    if membership := group.memberships.filter(user=user).first():
        member_left.send(Group, group=group, user=user)
        membership.delete()
        if removed_by and removed_by.user != user:
            news.tell(user, user, "group_lost")
    if group.memberships.filter(user__is_pupil=False).exists():
        ensure_owner(group)
    else:
        _delete(group)


@transaction.atomic
def appoint(owner: Membership, user: User) -> None:
    owner.group.lock()
    require_owner(owner)
    if user.is_guest or user.is_pupil:
        raise Forbidden("owner_needs_account")
    if membership := owner.group.memberships.filter(user=user, is_owner=False).first():
        _make_owner(membership)


@transaction.atomic
def rename(owner: Membership, name: str) -> None:
    require_owner(owner)
    Group.objects.filter(pk=owner.group_id).update(name=name)


@transaction.atomic
def replace_invite(owner: Membership) -> None:
    require_owner(owner)
    Group.objects.filter(pk=owner.group_id).update(invite=new_secret())


@transaction.atomic
def delete(owner: Membership) -> None:
    for pupil in User.objects.filter(is_pupil=True, memberships__group=owner.group).order_by("pk"):
        pupil.lock()  # They are deleted with it.
    if owner.group.lock():
        require_owner(owner)
        others = User.objects.filter(memberships__group=owner.group, is_pupil=False)
        for other in others.exclude(pk=owner.user_id):
            news.tell(other, other, "group_lost")
        _delete(owner.group)


def ensure_owner(group: Group) -> None:
    """Under the group's lock. A group of guests has no owner until one of them signs up."""
    accounts = group.memberships.filter(
        user__is_active=True, user__is_guest=False, user__is_pupil=False
    )
    if (heir := accounts.order_by("-is_owner", "pk").first()) and not heir.is_owner:
        _make_owner(heir)


def admit(group: Group, user: User, today: date, *, is_owner: bool = False) -> Membership:
    if user.memberships.count() >= MAX_GROUPS:
        raise TooMany("too_many_groups", most=MAX_GROUPS)
    membership = group.memberships.create(user=user, since=today, is_owner=is_owner)
    member_joined.send(Group, membership=membership)
    return membership


def _make_owner(membership: Membership) -> None:
    Membership.objects.filter(pk=membership.pk).update(is_owner=True)
    news.tell(membership.user, membership, "new_owner")


def _delete(group: Group) -> None:
    group_deleting.send(Group, group=group)
    group.delete()
