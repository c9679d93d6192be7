"""The calendar of past puzzles."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from accounts.preferences import in_force
from puzzles.play.archive import weeks_of
from puzzles.play.streaks import streaks_of
from puzzles.play.views.addresses import require_open
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY, days_from, monday_of
from puzzles.rules.season import month_after


@require_safe
@never_cache
def archive(request: HttpRequest, language: str, month: date | None = None) -> HttpResponse:
    player, today = current_player(request), in_force.local_today(request)
    month = month or today.replace(day=1)
    require_open(language, month)
    following = month_after(month)
    context = {
        "language": language,
        "month": month,
        "today": today,
        "weekdays": days_from(monday_of(month), 7),
        "weeks": weeks_of(language, month, player, today),
        "streaks": streaks_of(player, today, in_force.time_zone(request)),
        "before": month - ONE_DAY if month > FIRST_DAY else None,
        "after": following if following <= today else None,
    }
    return render(request, "play/archive.html", context)
