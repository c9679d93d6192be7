"""The calendar of past puzzles."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import preferences
from accounts.players import current_player
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY, days_from, monday_of
from puzzles.services.archive import weeks_of
from puzzles.services.streaks import streaks_of
from puzzles.views.addresses import require_open


@require_safe
@never_cache
def archive(request: HttpRequest, language: str, month: date | None = None) -> HttpResponse:
    player, today = current_player(request), preferences.local_today(request)
    month = month or today.replace(day=1)
    require_open(language, month)
    following = (month + timedelta(days=31)).replace(day=1)
    context = {
        "language": language,
        "month": month,
        "today": today,
        "weekdays": days_from(monday_of(month), 7),
        "weeks": weeks_of(language, month, player, today),
        "streaks": streaks_of(player, today, preferences.time_zone(request)),
        "before": month - ONE_DAY if month > FIRST_DAY else None,
        "after": following if following <= today else None,
    }
    return render(request, "puzzles/archive.html", context)
