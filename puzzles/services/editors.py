"""The group that curates puzzles and words, and sees no accounts or matches."""

from itertools import product

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS, transaction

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
