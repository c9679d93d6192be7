"""Where and how a player is reached when no browser is there to ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from zoneinfo import ZoneInfo

from allauth.account.models import EmailAddress
from django.conf import settings
from django.utils import timezone, translation

from accounts.models import User
from accounts.preferences.browser import is_time_zone
from accounts.site.in_force import site_settings
from games.models.notice import NoticeChoices


def choices_of(user: User) -> NoticeChoices:
    return NoticeChoices.objects.filter(user=user).first() or NoticeChoices(user=user)


def choose(user: User, **choices: object) -> None:
    NoticeChoices.objects.update_or_create(user=user, defaults=choices)


def mail_address_of(user: User) -> str | None:
    """Only one that the player has confirmed, and only if the site sends mail."""
    if not settings.EMAIL_URL:
        return None
    verified = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = verified.values_list("email", flat=True).first()
    return address


def time_zone_of(user: User) -> ZoneInfo:
    known = user.time_zone and is_time_zone(user.time_zone)
    return ZoneInfo(user.time_zone) if known else timezone.get_default_timezone()


@contextmanager
def speaking_to(user: User, choices: NoticeChoices) -> Iterator[None]:
    # With no chosen language, use the dictionary's, which began as the browser's language.
    language = user.interface_language or choices.language or user.dictionary_language
    with (
        translation.override(site_settings().page_language(language, settings.LANGUAGE_CODE)),
        timezone.override(time_zone_of(user)),
    ):
        yield
