"""The group that curates puzzles and words, and sees no accounts or matches."""

from itertools import product
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from accounts.models import User

GROUP = "Editors"
MODELS = {"puzzles": ("puzzle",), "games": ("edition", "appeal", "ruling", "wordlist")}
RIGHTS = ("view", "add", "change")


def ensure_group(using: str = DEFAULT_DB_ALIAS) -> Group:
    """Takes nothing away, so that a host may give the group more."""
    group, _ = Group.objects.using(using).get_or_create(name=GROUP)
    for label, models in MODELS.items():
        # Django makes each app's permissions after migrating too, but perhaps later than this.
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
        names = [f"{right}_{model}" for right, model in product(RIGHTS, models)]
        permissions = Permission.objects.using(using).filter(content_type__app_label=label)
        group.permissions.add(*permissions.filter(codename__in=names))
    return group


@transaction.atomic
def appoint(user: User) -> None:
    user.is_staff = True
    user.save(update_fields=["is_staff"])
    user.groups.add(ensure_group())


@receiver(post_migrate, sender=apps.get_app_config("puzzles"))
def create_group(using: str, **signal: Any) -> None:
    migrated: Apps = signal.get("apps", apps)
    # `migrate APP` on a fresh database stops short of the tables that this needs.
    if all(label in migrated.app_configs for label in ("auth", "contenttypes", *MODELS)):
        ensure_group(using)
