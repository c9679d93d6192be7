"""Remembers that something failed, until it works again."""

from django.utils import timezone

from accounts.site.models import Incident

MAIL = "mail"
BACKUP = "backup"


def note(key: str, detail: str = "") -> Incident:
    now = timezone.now()
    latest = {"detail": detail[:300], "seen_at": now}
    return Incident.objects.update_or_create(
        key=key, defaults=latest, create_defaults=latest | {"began_at": now}
    )[0]


def clear(key: str) -> None:
    if find(key):  # Usually there is none, and then nothing is written.
        Incident.objects.filter(key=key).delete()


def find(key: str) -> Incident | None:
    return Incident.objects.filter(key=key).first()
