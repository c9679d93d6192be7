"""The group that handles reports, and suspends and restores players. It sees no address."""

from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS, transaction

from accounts.models import User

GROUP = "Moderators"
RIGHTS = {
    "accounts": ("suspend_player",),
    "games": ("view_chatreport", "change_chatreport"),
    "puzzles": ("view_setreport", "change_setreport"),
}


def ensure_group(using: str = DEFAULT_DB_ALIAS) -> Group:
    """Takes nothing away, so that a host may give the group more."""
    group, _ = Group.objects.using(using).get_or_create(name=GROUP)
    for label, names in RIGHTS.items():
        # Django makes each app's permissions after migrating too, but perhaps later than this.
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
        permissions = Permission.objects.using(using).filter(content_type__app_label=label)
        group.permissions.add(*permissions.filter(codename__in=names))
    return group


@transaction.atomic
def appoint(user: User) -> None:
    user.is_staff = True
    user.save(update_fields=["is_staff"])
    user.groups.add(ensure_group())


def only_moderates(user: User) -> bool:
    return not user.is_superuser and list(user.groups.values_list("name", flat=True)) == [GROUP]


def create_group(using: str, **signal: Any) -> None:
    migrated: Apps = signal.get("apps", apps)
    # `migrate APP` on a fresh database stops short of the tables that this needs.
    if all(label in migrated.app_configs for label in ("auth", "contenttypes", *RIGHTS)):
        ensure_group(using)
