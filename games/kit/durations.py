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
    """Days come with their hours, or a three-day turn would read as two a moment after it began."""
    days, hours = divmod(round(seconds / HOUR), DAY // HOUR)
    if days and hours:
        text = ngettext("%(days)d day %(hours)d h left", "%(days)d days %(hours)d h left", days)
        return text % {"days": days, "hours": hours}
    if days:
        return ngettext("%(count)d day left", "%(count)d days left", days) % {"count": days}
    if seconds >= HOUR:
        return gettext("%(count)d h left") % {"count": (seconds + MINUTE) // HOUR}
    return gettext("%(count)d min left") % {"count": max(1, seconds // MINUTE)}
