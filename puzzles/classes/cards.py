"""Logging in by card."""

import re

from django.conf import settings
from django.contrib import auth
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from limits import RateLimitItemPerMinute

from accounts import limits
from accounts.guests.session import SESSION_KEY as GUEST_KEY
from accounts.models import User
from puzzles.models import LoginCard
from puzzles.models.school import new_card_code, new_card_token

WRONG_IN_A_BROWSER = RateLimitItemPerMinute(6, namespace="wrong card codes")
WRONG_AT_AN_ADDRESS = RateLimitItemPerMinute(200, 10, namespace="wrong card codes at an address")
"""Three times what one browser can use up, since a whole class shares it."""


def by_token(token: str) -> LoginCard | None:
    return _valid().filter(token=token).first() if token.isalnum() else None


def by_code(typed: str, request: HttpRequest) -> LoginCard | None:
    """Raises LimitReached. A right code then fails too, or guessing could simply go on."""
    counters = {
        WRONG_IN_A_BROWSER: request.META.get("CSRF_COOKIE"),
        WRONG_AT_AN_ADDRESS: limits.address_of(request),
    }
    for limit, who in counters.items():
        limits.require_room(limit, who)
    if card := _valid().filter(code=re.sub("[^A-Z0-9]", "", typed.upper())).first():
        return card
    for limit, who in counters.items():
        limits.count(limit, who)
    return None


@transaction.atomic
def replace(pupil: User) -> None:
    """Also logs out whoever used the old card: a session ends when the password's hash changes."""
    LoginCard.objects.filter(user=pupil).update(code=new_card_code(), token=new_card_token())
    pupil.set_unusable_password()
    pupil.save(update_fields=["password"])


def hand_over(request: HttpRequest, pupil: User | None) -> None:
    """The browser passes to this pupil, or to nobody.

    Its guest, who may be a parent, is neither merged into the pupil nor lost.
    """
    guest_id = request.session.get(GUEST_KEY)
    if request.user.is_authenticated:
        auth.logout(request)
    if pupil:
        auth.login(request, pupil, settings.AUTHENTICATION_BACKENDS[0])
    if guest_id:
        request.session[GUEST_KEY] = guest_id


def _valid() -> QuerySet[LoginCard]:
    return LoginCard.objects.filter(user__is_active=True).select_related("user")
