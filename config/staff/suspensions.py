"""Finding a player by name, to suspend or restore them."""

from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.login.suspension import suspend
from accounts.models import User
from games.chat.moderation import may_suspend
from games.kit.paging import page_of


def _people() -> QuerySet[User]:
    """Pupils are their teacher's matter, and their names are nobody else's."""
    return User.objects.filter(bot_level="", deleted_at=None, is_pupil=False)


class DecisionForm(forms.Form):
    player = forms.ModelChoiceField(_people())
    decision = forms.ChoiceField(choices=[("suspend", ""), ("restore", "")])
    reason = forms.CharField(max_length=200, required=False)

    def __init__(self, data: Any, staff: User) -> None:
        super().__init__(data)
        self.staff = staff

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        if not may_suspend(self.staff, data["player"]):
            raise forms.ValidationError(gettext("Only the site’s owner can do that to staff."))
        if data["decision"] == "suspend" and not data["reason"]:
            raise forms.ValidationError(gettext("Give a reason. The player will see it."))


@require_http_methods(["GET", "HEAD", "POST"])
@permission_required("accounts.suspend_player", raise_exception=True)
def page(request: HttpRequest) -> HttpResponse:
    staff = cast("User", request.user)
    form = DecisionForm(request.POST if request.method == "POST" else None, staff)
    if form.is_valid():
        _decide(request, **form.cleaned_data)
        return redirect("suspensions")
    name = request.GET.get("q", "").replace("\0", "").strip()[:100]
    found = page_of(_named(name), request)
    context = {
        "title": gettext("Suspend and restore"),
        "name": name,
        "page": found,
        "cases": [(player, may_suspend(staff, player)) for player in found.rows],
        "form": form,
    }
    return render(request, "staff/suspensions.html", admin.site.each_context(request) | context)


def _named(name: str) -> QuerySet[User]:
    """Without a name, those who are suspended."""
    matching = Q(username__icontains=name, is_guest=False) | Q(nickname__icontains=name)
    return _people().filter(matching if name else Q(is_active=False)).order_by("-pk")


def _decide(request: HttpRequest, player: User, decision: str, reason: str) -> None:
    if decision == "suspend":
        suspend(player, reason)
        told = gettext("%(name)s is suspended.")
    else:
        _people().filter(pk=player.pk).update(is_active=True, suspension_reason="")
        told = gettext("%(name)s can play again.")
    admin.site.get_model_admin(User).log_change(request, player, f"{decision}: {reason}")
    messages.success(request, told % {"name": player})
