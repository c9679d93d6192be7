from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.models import User
from games.kit.responses import refusals_as_messages
from games.matches.clocks import vacations


@require_POST
@login_required
def begin(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    days = request.POST.get("days", "")
    with refusals_as_messages(request):
        vacations.begin(request.user, int(days) if days.isdecimal() and len(days) < 4 else 0)
        messages.success(request, gettext("Your vacation has begun. Your deadlines are paused."))
    return redirect("matches")


@require_POST
@login_required
def end(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    vacations.end(request.user)
    messages.success(request, gettext("Welcome back. Your deadlines are running again."))
    return redirect("matches")
