"""Notices about a group. They go when the player leaves it."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Generic, TypeVar

from django.db.models import Exists, Model, Q, QuerySet
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games.groups.signals import group_deleting, member_left
from games.models import Group, Membership
from games.models.notice import Channel, Notice, Topic
from games.notices.kinds.base import NoticeKind, Worded, register

Subject = TypeVar("Subject", bound=Model)


class GroupKind(NoticeKind, Generic[Subject]):
    """Its notices name their subject as GROUP/KEY."""

    topic = Topic.GROUP
    subjects: ClassVar[QuerySet[Any]]

    def about(self, subject: Any) -> dict[str, object]:
        return {"subject": f"{self.group_id_of(subject)}/{subject.pk}"}

    def group_id_of(self, subject: Any) -> str:
        return str(subject.group_id)

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        groups = Group.objects.filter(memberships__user=user).in_bulk()
        keys = {notice: notice.subject.partition("/") for notice in notices}
        rows = self.subjects.filter(pk__in=[key for _, _, key in keys.values()])
        subjects = {str(row.pk): row for row in rows}
        for notice, (group_id, _, key) in keys.items():
            if group_id in groups and key in subjects:
                yield self.word_one(notice, groups[group_id], subjects[key])

    @abstractmethod
    def word_one(self, notice: Notice, group: Group, subject: Subject) -> Worded: ...


class RankingKind(GroupKind[Subject]):
    """Leads to a table, which a class can keep from its pupils."""

    def hidden_from(self, user: User) -> Q:
        own = Membership.objects.filter(user=user, user__is_pupil=True)
        return Q(Exists(own.filter(group__shows_rankings=False)))


@register
class NewMember(GroupKind[Membership]):
    key = "new_member"
    channels = (Channel.SITE, Channel.PUSH)  # A club's owner would get two hundred mails.
    subjects = Membership.objects.select_related("user")

    def word_one(self, notice: Notice, group: Group, subject: Membership) -> Worded:
        names = {"name": subject.user.display_name, "group": group.name}
        return Worded(
            notice=notice,
            headline=gettext("%(name)s has joined %(group)s") % names,
            detail=gettext("Say hello with a match."),
            path=reverse("group_members", args=[group.pk]),
            action=gettext("Members"),
        )

    def push_tag(self, notice: Notice) -> str:
        return f"{self.key}:{notice.subject.partition('/')[0]}"


@register
class NewOwner(GroupKind[Membership]):
    key = "new_owner"
    subjects = Membership.objects.all()

    def word_one(self, notice: Notice, group: Group, subject: Membership) -> Worded:
        return Worded(
            notice=notice,
            headline=gettext("You are now an owner of %(group)s") % {"group": group.name},
            detail=gettext("You can run leagues, and manage the members and the link."),
            path=reverse("group_members", args=[group.pk]),
            action=gettext("Members"),
        )


@register
class GroupLost(NoticeKind):
    """About the player, and without the group's name: to them it no longer exists."""

    key = "group_lost"
    topic = Topic.GROUP

    def word(self, notices: list[Notice], user: User) -> Iterator[Worded]:
        for notice in notices:
            yield Worded(
                notice=notice,
                headline=gettext("You are no longer in one of your groups"),
                detail=gettext("An owner removed you, or deleted it. Your own results stay."),
                path=reverse("groups"),
                action=gettext("Your groups"),
            )


@receiver(member_left)
def _forget_member(group: Group, user: User, **_: object) -> None:
    about_group = _notices_about(group)
    about_group.filter(user=user).delete()
    arrival = NewMember().about(group.memberships.get(user=user))
    about_group.filter(kind=NewMember.key, **arrival).delete()


@receiver(group_deleting)
def _forget_group(group: Group, **_: object) -> None:
    _notices_about(group).delete()


def _notices_about(group: Group) -> QuerySet[Notice]:
    members = group.memberships.values("user")
    return Notice.objects.filter(user__in=members, subject__startswith=f"{group.pk}/")
