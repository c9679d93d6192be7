"""Every migrated site has the Editors group."""

from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from puzzles.services import editors


@receiver(post_migrate, sender=apps.get_app_config("puzzles"))
def create_group(using: str, **signal: Any) -> None:
    migrated: Apps = signal.get("apps", apps)
    # `migrate APP` on a fresh database stops short of the tables that this needs.
    if all(label in migrated.app_configs for label in ("auth", "contenttypes", *editors.MODELS)):
        editors.ensure_group(using)
