"""Hands what a guest did to the account that they sign up for or log in to."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction
from django.db.models import ProtectedError, RestrictedError

from accounts.models import User

MergeHandler = Callable[[User, User], None]

_handlers: list[MergeHandler] = []


def on_guest_merge(handler: MergeHandler) -> MergeHandler:
    """Register `handler(guest, account)`, which moves one app's rows. For `AppConfig.ready()`."""
    if handler not in _handlers:
        _handlers.append(handler)
    return handler


@transaction.atomic
def merge_guest(guest: User, account: User) -> None:
    """Run every handler, all or nothing, then delete the guest unless a row still needs it."""
    # The lock makes a log-in that was sent twice merge once.
    if not User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).exists():
        return
    for handler in _handlers:
        handler(guest, account)
    with suppress(ProtectedError, RestrictedError):
        User.objects.filter(pk=guest.pk).delete()
