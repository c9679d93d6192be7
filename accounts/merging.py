"""Hands what a guest did to the account that they sign up for or log in to."""

from collections.abc import Callable
from contextlib import suppress

from django.contrib import messages
from django.db import transaction
from django.db.models import ProtectedError, RestrictedError
from django.http import HttpRequest

from accounts import browser
from accounts.guests import forget_guest, guest_in
from accounts.models import User

MergeHandler = Callable[[User, User], str | None]
"""May return something that the player must be told."""

_handlers: list[MergeHandler] = []


def on_guest_merge(handler: MergeHandler) -> MergeHandler:
    """Register `handler(guest, account)`, which moves one app's rows. For `AppConfig.ready()`."""
    if handler not in _handlers:
        _handlers.append(handler)
    return handler


@transaction.atomic
def merge_guest(guest: User, account: User) -> list[str]:
    """Run every handler, all or nothing, then delete the guest unless a row still needs it."""
    # The lock makes a log-in that was sent twice merge once.
    if not User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).exists():
        return []
    notes = [note for handler in _handlers if (note := handler(guest, account))]
    with suppress(ProtectedError, RestrictedError):
        User.objects.filter(pk=guest.pk).delete()
    return notes


def take_over_browser(request: HttpRequest, account: User) -> None:
    """Give an account that is logging in this browser's guest, and the choices that it lacks."""
    guest = guest_in(request.session)
    choices = browser.preferences(request)
    if guest:
        choices = {field: getattr(guest, field) or value for field, value in choices.items()}
        for note in merge_guest(guest, account):
            messages.info(request, note, fail_silently=True)
    forget_guest(request.session)
    if account.last_login:  # Off and automatic are choices too, once the account has been used.
        del choices["table_look"], choices["theme"], choices["chosen_time_zone"]
    lacking = [field for field in choices if not getattr(account, field)]
    for field in lacking:
        setattr(account, field, choices[field])
    account.save(update_fields=lacking)
