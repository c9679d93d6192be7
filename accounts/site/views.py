from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from accounts.site import invitations
from accounts.site.in_force import site_settings
from accounts.site.models import SiteIcon

A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60


@login_not_required
@require_safe
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link uses nothing up, since messengers open it for their preview."""
    if invitations.usable(token).exists():
        request.session[invitations.SESSION_KEY] = token
    elif not (site_settings().signup_is_open or request.user.is_authenticated):
        return render(request, "account/signup_closed.html", {"is_spent": True}, status=404)
    return redirect("account_signup")


@login_not_required
@require_safe
@cache_control(public=True, max_age=A_YEAR_IN_SECONDS)
def icon(request: HttpRequest, digest: str, name: str) -> HttpResponse:
    """The digest only keeps caches apart: the address in an old mail shows today's logo."""
    return HttpResponse(bytes(get_object_or_404(SiteIcon, name=name).png), "image/png")
