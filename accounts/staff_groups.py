"""A group of staff that every site has, such as its editors."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS, transaction

from accounts.models import User


@dataclass(frozen=True, eq=False)
class StaffGroup:
    name: str
    rights: Mapping[str, Collection[str]]
    """The permissions' code names, by app."""

    def ensure(self, using: str = DEFAULT_DB_ALIAS) -> Group:
        """Takes nothing away, so that a host may give the group more."""
        group, _ = Group.objects.using(using).get_or_create(name=self.name)
        for label, names in self.rights.items():
            # Django makes each app's permissions after migrating too, but perhaps later than this.
            create_permissions(apps.get_app_config(label), verbosity=0, using=using)
            permissions = Permission.objects.using(using).filter(content_type__app_label=label)
            group.permissions.add(*permissions.filter(codename__in=names))
        return group

    @transaction.atomic
    def appoint(self, user: User) -> None:
        user.is_staff = True
        user.save(update_fields=["is_staff"])
        user.groups.add(self.ensure())

    def after_migrating(self, using: str, **signal: Any) -> None:
        migrated: Apps = signal.get("apps", apps)
        # `migrate APP` on a fresh database stops short of the tables that this needs.
        if all(label in migrated.app_configs for label in ("auth", "contenttypes", *self.rights)):
            self.ensure(using)
