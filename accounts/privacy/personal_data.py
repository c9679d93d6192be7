"""The personal data in Django's and django-allauth's own tables."""

from collections.abc import Iterable

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.dispatch import receiver

from accounts.models import DeviceLink, User
from accounts.privacy.registry import PersonalRows, player_deleting, registry


@receiver(player_deleting)
def _blank_admin_log(user: User, **_: object) -> None:
    _blank_entries(User, [user.pk])
    _blank_entries(
        EmailAddress, EmailAddress.objects.filter(user=user).values_list("pk", flat=True)
    )


def _blank_entries(model: type[Model], keys: Iterable[int]) -> None:
    about = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(model), object_id__in=list(map(str, keys))
    )
    about.update(object_repr="—", change_message="")


registry.declare(
    PersonalRows(DeviceLink),
    PersonalRows(EmailAddress, section="email_addresses", columns=("email", "verified", "primary")),
    PersonalRows(User.groups.through, section="groups", columns=("group__name",)),
    PersonalRows(
        User.user_permissions.through, section="permissions", columns=("permission__codename",)
    ),
    # The details stay out: they may name another player, or a future puzzle's words.
    PersonalRows(
        LogEntry,
        section="staff_actions",
        columns=("action_time", "action_flag", "content_type__model"),
        kept=True,
    ),
)
