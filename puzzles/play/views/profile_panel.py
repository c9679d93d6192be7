"""The daily puzzles' panel on a public profile."""

from datetime import date
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from accounts.models import User
from accounts.players import current_player
from accounts.preferences import in_force
from accounts.preferences.browser import is_time_zone
from accounts.site.in_force import site_settings
from games.rules.languages import PROFILES
from puzzles.play import profile
from puzzles.play.archive import weeks_of
from puzzles.play.streaks import streaks_of
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY, days_from, monday_of
from puzzles.rules.season import month_after


def daily_panel(request: HttpRequest, owner: User) -> SafeString:
    # A streak lasts by its owner's calendar, wherever the visitor is.
    known = is_time_zone(owner.time_zone)
    zone = ZoneInfo(owner.time_zone) if known else in_force.time_zone(request)
    today = timezone.localdate(timezone=zone)
    context: dict[str, object] = {"owner": owner}
    offered = site_settings().word_languages
    if languages := [code for code in profile.languages_of(owner) if code in offered]:
        asked = request.GET.get("daily", "")
        language = asked if asked in languages else languages[0]
        month = _month(request.GET.get("month", ""), today)
        following = month_after(month)
        context |= {
            "language": language,
            "languages": [one for one in PROFILES.values() if one.code in languages],
            "month": month,
            "weekdays": days_from(monday_of(month), 7),
            "weeks": weeks_of(language, month, owner, today),
            "before": f"{month - ONE_DAY:%Y-%m}" if month > FIRST_DAY else None,
            "after": f"{following:%Y-%m}" if following <= today else None,
            "streaks": streaks_of(owner, today, zone),
            "totals": profile.totals_of(owner),
            "words": profile.best_words_of(owner, language, month, current_player(request)),
        }
    return render_to_string("play/profile_panel.html", context, request)


def _month(text: str, today: date) -> date:
    """The nearest that has puzzles."""
    try:
        day = date.fromisoformat(f"{text}-01")
    except ValueError:
        day = today
    return min(max(day, FIRST_DAY), today).replace(day=1)
