"""Who may sign up. A browser that has opened an invitation keeps it in its session."""

from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.site.in_force import site_settings
from accounts.site.models import Invitation, Signup

SESSION_KEY = "invitation"


def usable(token: str) -> QuerySet[Invitation]:
    return Invitation.objects.filter(token=token, places__gt=0, expires_at__gt=timezone.now())


def may_sign_up(request: HttpRequest) -> bool:
    site = site_settings()
    if site.signup != Signup.INVITE:
        return site.signup_is_open
    return SESSION_KEY in request.session and usable(request.session[SESSION_KEY]).exists()


def token_needed(request: HttpRequest) -> str | None:
    """The invitation that a sign-up uses up, or None if it needs none."""
    return None if site_settings().signup_is_open else request.session.get(SESSION_KEY, "")


def take_place(token: str) -> bool:
    """Of two people who want the last place at once, one gets it."""
    return bool(usable(token).update(places=F("places") - 1))


def give_place_back(token: str) -> None:
    Invitation.objects.filter(token=token).update(places=F("places") + 1)
