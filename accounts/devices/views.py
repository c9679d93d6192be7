"""Showing the link on one device, and opening it on the other."""

from http import HTTPStatus

from allauth.account.adapter import get_adapter
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.devices import links
from accounts.guests.merging import take_over_browser
from accounts.guests.session import remember_guest
from accounts.models import User
from accounts.players import current_player


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def add_device(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return redirect("profile")
    path = (
        reverse("open_device_link", args=[links.issue(player)]) if request.method == "POST" else ""
    )
    return render(request, "devices/add.html", {"path": path})


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only the button uses the link up, since messengers open links to draw a preview."""
    owner = links.owner_of(token)
    if owner is None or request.method != "POST" or owner == current_player(request):
        status = HTTPStatus.OK if owner else HTTPStatus.GONE
        return render(request, "devices/open.html", {"owner": owner}, status=status)
    if not links.use_up(token):
        return redirect(request.path)
    _let_in(request, owner)
    text = gettext("This device is added. You play as %(name)s.")
    messages.success(request, text % {"name": owner.display_name})
    return redirect("today")


def _let_in(request: HttpRequest, owner: User) -> None:
    if request.user.is_authenticated:
        auth.logout(request)
    if owner.is_guest:
        take_over_browser(request, owner)
        request.session.cycle_key()
        remember_guest(request.session, owner)
    else:
        get_adapter().login(request, owner)
