"""Who belongs to a class. Its teachers own its group, and every other member is a pupil."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import Http404

from accounts.models import User, Visibility
from accounts.names.usernames import MAX_NAME_LENGTH
from accounts.privacy.deletion import delete_player
from games.groups import members
from games.groups.access import membership_in, require_owner
from games.groups.signals import group_deleting, member_left
from games.kit.errors import TooMany
from games.lobby.personal_data import leave_every_match
from games.models import Group, Membership
from games.models.match import new_secret
from puzzles.classes.names import MAX_PUPILS
from puzzles.models import LoginCard

MAX_CLASSES = 10
"""For each teacher."""


def teacher_in(class_id: str, user: User | None) -> Membership:
    """Raises Http404 for anyone else, pupils included."""
    own = membership_in(class_id, user)
    if not (own.group.is_class and own.is_owner):
        raise Http404
    return own


def classes_of(user: User) -> QuerySet[Group]:
    return Group.objects.filter(is_class=True, memberships__user=user)


def pupils_of(group: Group) -> list[User]:
    pupils = User.objects.filter(is_pupil=True, memberships__group=group)
    return sorted(pupils, key=lambda pupil: (pupil.nickname.casefold(), pupil.pk))


def teachers_of(group: Group) -> QuerySet[User]:
    return User.objects.filter(is_pupil=False, memberships__group=group).order_by("pk")


@transaction.atomic
def found(teacher: User, name: str, today: date, request_key: str | None) -> Membership:
    teacher.lock()
    if not (request_key and classes_of(teacher).filter(request_key=request_key).exists()):
        _require_room(teacher)
    group = members.found(teacher, name, today, request_key)
    Group.objects.filter(pk=group.pk).update(is_class=True)
    return teacher_in(group.pk, teacher)


@transaction.atomic
def enrol(
    own: Membership,
    names: Sequence[str],
    preferences: Mapping[str, str],
    today: date,
    request_key: str | None = None,
) -> None:
    """Each name becomes a pupil with a card. The same request again adds nobody."""
    group = own.group
    group.lock()
    require_owner(own)
    cards = LoginCard.objects.filter(user__memberships__group=group)
    if request_key and cards.filter(request_key=request_key).exists():
        return
    if (room := MAX_PUPILS - cards.count()) < len(names):
        raise TooMany("class_full", most=MAX_PUPILS, room=room)
    for name in names:
        pupil = User.objects.create_user(
            f"pupil:{secrets.token_hex()}"[:MAX_NAME_LENGTH],  # No account's name has a colon.
            nickname=name,
            is_pupil=True,
            visibility=Visibility.PRIVATE,
            **preferences,
        )
        LoginCard.objects.create(user=pupil, request_key=request_key or "")
        members.admit(group, pupil, today)


@transaction.atomic
def add_teacher(invite: str, teacher: User, today: date) -> Group:
    """The link works once, since it opens every pupil's card."""
    teacher.lock()
    group = (
        Group.objects.select_for_update(no_key=True).filter(is_class=True, invite=invite).first()
    )
    if group is None:
        raise Http404
    if not group.memberships.filter(user=teacher).exists():
        _require_room(teacher)
        members.require_room(group)
        members.admit(group, teacher, today, is_owner=True)
        Group.objects.filter(pk=group.pk).update(invite=new_secret())
    return group


@receiver(group_deleting)
def delete_pupils(group: Group, **_: object) -> None:
    pupils = pupils_of(group) if group.is_class else []
    # First, or each pupil's leaving would set out to delete the class again.
    group.memberships.filter(user__in=pupils).delete()
    for pupil in pupils:
        delete_player(pupil)


@receiver(member_left)
def shut_out_teacher(group: Group, user: User, **_: object) -> None:
    """They know the teachers' link, and could go on reaching pupils by clues or in a match."""
    if group.is_class and not user.is_pupil:
        group.assignments.filter(puzzle_set__maker=user).delete()
        Group.objects.filter(pk=group.pk).update(invite=new_secret())
        # Afterwards, since a match is locked before a player.
        transaction.on_commit(partial(leave_every_match, user, group_id=group.pk))


def _require_room(teacher: User) -> None:
    if classes_of(teacher).count() >= MAX_CLASSES:
        raise TooMany("too_many_classes", most=MAX_CLASSES)
