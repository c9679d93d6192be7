"""Clears away what nobody will come back for."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from accounts.privacy.registry import keys_to_user

IDLE_GUESTS_STAY = timedelta(days=7)
BATCH = 200
PLAYERS_PER_RUN = 2000


def clear_expired_sessions() -> None:
    SessionStore.clear_expired()


def clear_idle_guests() -> None:
    """Delete the idle guests to whom no other row refers."""
    idle = User.objects.filter(is_guest=True, date_joined__lt=timezone.now() - IDLE_GUESTS_STAY)
    idle = idle.filter(pk__range=_this_hours_share())
    for model, key in keys_to_user():
        idle = idle.exclude(Exists(model._default_manager.filter(**{key: OuterRef("pk")})))
    while True:
        with transaction.atomic():
            # Locked and then checked again, since one of them may be acting just now.
            batch = list(idle.select_for_update().values_list("pk", flat=True)[:BATCH])
            idle.filter(pk__in=batch).delete()
        if len(batch) < BATCH:
            return


def _this_hours_share() -> tuple[int, int]:
    """The range of ids to check this hour. Ranges rotate, so a run costs the same at any size."""
    ids = User.objects.order_by("pk").values_list("pk", flat=True)
    lowest, highest = ids.first() or 0, ids.last() or 0
    hour = int(timezone.now().timestamp()) // 3600
    start = lowest + hour % ((highest - lowest) // PLAYERS_PER_RUN + 1) * PLAYERS_PER_RUN
    return start, start + PLAYERS_PER_RUN - 1
