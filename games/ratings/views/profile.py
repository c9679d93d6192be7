"""A player's public profile, and their history."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.players import current_player
from games.profile_panels import panels_for
from games.ratings import history, profiles
from games.ratings.chart import chart_of
from games.ratings.forms import HistoryForm
from games.ratings.standings import RATED_MODES
from games.social.visibility import seen_by

RECENT = 5


@require_safe
@never_cache
def page(request: HttpRequest, name: str) -> HttpResponse:
    owner, viewer = _owner_or_404(request, name), request.user
    player = current_player(request)
    records = profiles.records_of(owner)
    rating = max(
        (one.rating for one in records if one.rating),
        key=lambda one: (one.mode == request.GET.get("mode"), one.matches),
        default=None,
    )
    chart = chart_of(rating.curve) if rating else None
    context = {
        "owner": owner,
        "played": sum(one.tally.played for one in records),
        "records": records,
        "charted": next((one for one in records if rating and one.rating is rating), None),
        "chart": chart,
        # The stored peak leaves provisional ratings out, and a long curve may have lost the peak.
        "best": max(chart.top_rating, rating.peak or 0) if chart and rating else None,
        "head_to_head": profiles.head_to_head(viewer, owner) if viewer.is_authenticated else None,
        "recent": history.page_of(owner, player, size=RECENT),
        "best_words": profiles.best_words_of(owner, player),
        "panels": panels_for(request, owner),
    }
    return render(request, "ratings/profile.html", context)


@require_safe
@never_cache
def matches(request: HttpRequest, name: str) -> HttpResponse:
    owner, form = _owner_or_404(request, name), HistoryForm(request.GET)
    context = {"owner": owner, "form": form, "modes": RATED_MODES}
    if not form.is_valid():
        return render(request, "ratings/history.html", context, status=HTTPStatus.BAD_REQUEST)
    page = history.page_of(owner, current_player(request), **form.cleaned_data)
    return render(request, "ratings/history.html", context | {"page": page})


def _owner_or_404(request: HttpRequest, name: str) -> User:
    visible = seen_by(current_player(request))
    return get_object_or_404(User.objects.named(name), visible, is_active=True)
