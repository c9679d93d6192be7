"""Taking one's data away, and deleting it."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods
from limits import RateLimitItemPerHour, RateLimitItemPerMinute

from accounts import limits
from accounts.players import current_player
from accounts.privacy import export
from accounts.privacy.deletion import delete_player
from accounts.privacy.downloads import download
from accounts.privacy.forms import DeletionForm

EXPORTS = RateLimitItemPerHour(20, namespace="exports")
DELETION_TRIES = RateLimitItemPerMinute(5, namespace="deletions")


@login_not_required
@require_GET
@never_cache
def export_everything(request: HttpRequest) -> HttpResponseBase:
    if (player := current_player(request)) is None:
        return redirect("profile")
    limits.count(EXPORTS, player.pk)
    pieces = export.everything_as_json(player)
    return download(request, pieces, "riddlestack.json", "application/json")


@login_not_required
@require_GET
@never_cache
def export_history(request: HttpRequest) -> HttpResponseBase:
    if (player := current_player(request)) is None:
        return redirect("profile")
    separator = export.SEPARATORS.get(request.GET.get("separator", "comma"))
    if separator is None:
        messages.error(request, gettext("The separator can be comma or semicolon."))
        return redirect("profile")
    limits.count(EXPORTS, player.pk)
    lines = export.history_as_csv(player, separator)
    return download(request, lines, "riddlestack-history.csv", "text/csv")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
def delete_account(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return redirect("profile")
    form = DeletionForm(player, request.POST if request.method == "POST" else None)
    if form.is_bound:
        limits.count(DELETION_TRIES, player.pk)
    if not form.is_valid():
        return render(request, "privacy/delete.html", {"form": form})
    delete_player(player)
    auth.logout(request)
    messages.success(request, gettext("Your data is deleted."))
    return redirect("profile")
