"""A group's day, and its seasons."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.preferences import in_force
from games.groups.access import membership_or_404
from games.groups.roster import roster_of
from games.kit.paging import page_of
from games.models.league import LeagueStatus
from puzzles.groups.days import add_words, day_of
from puzzles.groups.season_tables import past_winners, season_of
from puzzles.models import Kind
from puzzles.play.views.addresses import require_open
from puzzles.rules.calendar import FIRST_DAY, ONE_DAY
from puzzles.rules.season import BEST_DAYS


@require_safe
@never_cache
def day_page(request: HttpRequest, group_id: str, day: date | None = None) -> HttpResponse:
    own, today = membership_or_404(request, group_id), in_force.local_today(request)
    language, day = in_force.dictionary_language(request), day or today
    require_open(language, day)
    table = day_of(own, roster_of(own.group), day)
    page = page_of(table.rows, request)
    own_row = next(row for row in table.rows if row.member.id == own.user_id)
    rows = page.rows if own_row in page.rows else [*page.rows, own_row]
    add_words(table, rows, featured_only=own.user.is_pupil)
    context = {
        "own": own,
        "group": own.group,
        "day": day,
        "language": language,
        "table": table,
        "page": page,
        "rows": rows,
        "open_leagues": own.group.leagues.filter(status=LeagueStatus.OPEN).order_by("created_at"),
        "to_play": [Kind(kind) for kind in table.unplayed],
        "is_today": day == today,
        "before": day - ONE_DAY if day > FIRST_DAY else None,
        "after": day + ONE_DAY if day < today else None,
    }
    return render(request, "groups/day.html", context)


@require_safe
@never_cache
def season_page(request: HttpRequest, group_id: str, month: date | None = None) -> HttpResponse:
    own, today = membership_or_404(request, group_id), in_force.local_today(request)
    roster, this_month = roster_of(own.group), today.replace(day=1)
    if month and not FIRST_DAY <= month <= this_month:
        raise Http404
    season = season_of(own, roster, month or this_month, today)
    page = page_of(season.rows, request)
    unclosed = own.group.season_scores.filter(place=None, month__lt=this_month)
    context = {
        "own": own,
        "group": own.group,
        "season": season,
        "page": page,
        "rows": [*page.rows, season.own]
        if season.own and season.own not in page.rows
        else page.rows,
        "has_ended": season.month < this_month,
        "best_days": BEST_DAYS,
        "winners": [
            *((one, []) for one in unclosed.values_list("month", flat=True).distinct()),
            *past_winners(own.group, roster),
        ],
    }
    return render(request, "groups/season.html", context)
