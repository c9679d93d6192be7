"""Each process keeps a copy of the site settings, and reads them again when it is a second old."""

import math
import threading
import time
from contextlib import suppress

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.site.models import SiteSettings

_copy: SiteSettings | None = None
_read_at = -math.inf
_reading = threading.Lock()


def site_settings() -> SiteSettings:
    """Shared between threads, so never change it. It may query, so async code must wrap it."""
    if _copy is None:
        _read()  # Errors pass, since the defaults would open a closed site.
    elif is_stale() and _reading.acquire(blocking=False):
        try:
            with suppress(OperationalError, InterfaceError):  # The copy serves in an outage.
                _read()
        finally:
            _reading.release()
    return last_known()


def last_known() -> SiteSettings:
    """Never queries, so error pages can use it. Each request has brought it up to date."""
    return _copy or SiteSettings()


def is_stale() -> bool:
    return _copy is None or time.monotonic() - _read_at >= settings.SITE_SETTINGS_SECONDS


def stored() -> SiteSettings:
    """Whole, and the caller's own to change."""
    return SiteSettings.objects.first() or SiteSettings()


def change(**fields: object) -> None:
    SiteSettings.objects.update_or_create(pk=1, defaults=fields)


def remember(site: SiteSettings) -> None:
    global _copy, _read_at
    _copy, _read_at = site, time.monotonic()


def word_languages() -> list[tuple[str, str]]:
    """The choices for a player's form. Models and the editor's desk have every dictionary."""
    return list(site_settings().word_languages.items())


def page_languages() -> list[tuple[str, str]]:
    return list(site_settings().page_languages.items())


@receiver(post_save, sender=SiteSettings)
def _read(**_: object) -> None:
    remember(SiteSettings.objects.defer(*SiteSettings.LONG_FIELDS).first() or SiteSettings())
