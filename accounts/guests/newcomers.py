"""A new guest whose session cookie has not reached their browser yet.

Their first answer may be lost, or overtaken by a second click. So for a few minutes the CSRF
cookie, which the browser had before it acted, leads to the same guest.
"""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import limits
from accounts.models import User, guest_name
from accounts.preferences import browser
from accounts.site.doors import AccountNeeded
from accounts.site.in_force import site_settings

NEW_FOR = timedelta(minutes=10)


def find_newcomer(request: HttpRequest) -> User | None:
    key = _key(request)
    return User.objects.filter(_is_new(), username=guest_name(key)).first() if key else None


def admit_newcomer(request: HttpRequest) -> User:
    """A new guest, or the one that a simultaneous request of this browser has just made."""
    if not site_settings().admits_guests:
        raise AccountNeeded
    limits.count(limits.NEW_GUESTS, limits.address_of(request))
    key = _key(request)
    # An earlier guest of this browser, whose session has ended, gives the name up.
    User.objects.filter(username=guest_name(key)).exclude(_is_new()).update(username=guest_name())
    try:
        with transaction.atomic():
            return User.objects.create_guest(key, **browser.preferences(request))
    except IntegrityError:
        return User.objects.get(username=guest_name(key))


def _key(request: HttpRequest) -> str | None:
    secret = request.META.get("CSRF_COOKIE")
    return salted_hmac(__name__, secret, algorithm="sha256").hexdigest() if secret else None


def _is_new() -> Q:
    return Q(is_guest=True, is_active=True, date_joined__gt=timezone.now() - NEW_FOR)
