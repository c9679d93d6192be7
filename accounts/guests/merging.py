"""Hands what a guest did to the account that they sign up for or log in to."""

from contextlib import suppress

from django.contrib import messages
from django.db import transaction
from django.db.models import ProtectedError, RestrictedError
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.guests.session import forget_guest, guest_in
from accounts.models import User
from accounts.preferences import browser

guest_merging = Signal()
"""Sent with `guest` and `account`, for each feature to move its rows.

A receiver may return a sentence that the player must be told.
"""


@transaction.atomic
def merge_guest(guest: User, account: User) -> list[str]:
    """Move all rows or none, then delete the guest unless a row still needs it."""
    # The lock makes a log-in that was sent twice merge once.
    if not User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).exists():
        return []
    notes = []
    if guest.nickname and not (account.last_login or account.nickname or account.is_guest):
        # A new account keeps the name that its friends know, and the age that numbers namesakes.
        account.nickname, account.date_joined = guest.nickname, guest.date_joined
        account.save(update_fields=["nickname", "date_joined"])
        if account.nickname != account.username:
            kept = gettext("Others still see you as %(name)s. You can change that under Me.")
            notes.append(kept % {"name": account.nickname})
    notes += [note for _, note in guest_merging.send(User, guest=guest, account=account) if note]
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
    # An account that has been used keeps its settings, even those left at the default.
    if account.last_login or account.is_guest:
        del choices["table_look"], choices["theme"], choices["chosen_time_zone"]
    lacking = [field for field in choices if not getattr(account, field)]
    for field in lacking:
        setattr(account, field, choices[field])
    account.save(update_fields=lacking)
