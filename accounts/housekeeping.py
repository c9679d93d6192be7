"""Clears away what nobody will come back for."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from accounts.personal_data import keys_to_user

IDLE_GUESTS_STAY = timedelta(days=7)
BATCH = 200


def clear_expired_sessions() -> None:
    SessionStore.clear_expired()


def clear_idle_guests() -> None:
    """Those at whom no row of any kind points."""
    idle = User.objects.filter(is_guest=True, date_joined__lt=timezone.now() - IDLE_GUESTS_STAY)
    for model, key in keys_to_user():
        idle = idle.exclude(Exists(model._default_manager.filter(**{key: OuterRef("pk")})))
    while True:
        with transaction.atomic():
            # Locked and then checked again, since one of them may be acting just now.
            batch = list(idle.select_for_update().values_list("pk", flat=True)[:BATCH])
            idle.filter(pk__in=batch).delete()
        if len(batch) < BATCH:
            return
