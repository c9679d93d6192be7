"""Lengths of time, in words."""

from django.utils.translation import gettext, ngettext

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


def in_words(seconds: int | None) -> str:
    """A time limit, exactly."""
    if seconds is None:
        return gettext("No limit")
    if seconds % DAY == 0:
        return ngettext("%(count)d day", "%(count)d days", seconds // DAY) % {
            "count": seconds // DAY
        }
    if seconds % MINUTE == 0:
        return gettext("%(count)d min") % {"count": seconds // MINUTE}
    return gettext("%(count)d s") % {"count": seconds}


def remaining(seconds: float) -> str:
    """Rounded down, but for a minute's grace that keeps a fresh three days from reading as two."""
    if seconds + MINUTE >= 2 * DAY:
        return gettext("%(count)d days left") % {"count": (seconds + MINUTE) // DAY}
    if seconds >= HOUR:
        return gettext("%(count)d h left") % {"count": (seconds + MINUTE) // HOUR}
    return gettext("%(count)d min left") % {"count": max(1, seconds // MINUTE)}
