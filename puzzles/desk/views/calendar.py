"""A month of one language."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from accounts.models import dictionary_languages
from accounts.preferences import in_force
from puzzles.desk import curation, planning
from puzzles.desk.forms import MonthForm
from puzzles.desk.views.pages import calendar_url, render_page
from puzzles.models import ApprovalRule
from puzzles.rules.calendar import ONE_DAY
from puzzles.supply import jobs


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    form = MonthForm(request.GET)
    form.full_clean()
    language = form.cleaned_data.get("language") or in_force.dictionary_language(request)
    month = form.cleaned_data.get("month") or curation.first_free_day().replace(day=1)
    days = planning.plan_of(language, month)
    free = [place for day in days if not day.frozen for place in day.places]
    context = {
        "title": date_format(month, "YEAR_MONTH_FORMAT"),
        "month": month,
        "days": days,
        "today": timezone.localdate(),
        "weekdays": WEEKDAYS_ABBR.values(),
        "earlier": calendar_url(language, month - ONE_DAY),
        "later": calendar_url(language, days[-1].date + ONE_DAY),
        "languages": [
            (code, name, calendar_url(code, month)) for code, name in dictionary_languages()
        ],
        "stock": planning.stock_of(language),
        "progress": jobs.progress(language),
        "approval_required": ApprovalRule.objects.filter(language=language).exists(),
        "has_free_days": bool(free),
        "gaps": sum(place.state in ("empty", "failed", "rejected") for place in free),
    }
    return render_page(request, "calendar", language, context)
