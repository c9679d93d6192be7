"""Making and revoking API tokens."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from games.api import tokens
from games.kit.responses import refusals_as_errors
from games.lobby.receipts import request_id_of


class TokenForm(forms.Form):
    label = forms.CharField(label=gettext_lazy("What is it for?"), max_length=40)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    user, secret = request.user, None
    assert isinstance(user, User)
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_as_errors(form):
            secret = tokens.issue_once(user, form.cleaned_data["label"], request_id_of(request))
            form = TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.tokens.order_by("-created_at")}
    return render(request, "api/tokens.html", context)


@require_POST
@login_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    assert isinstance(request.user, User)
    tokens.revoke(request.user, token_id)
    messages.success(request, gettext("That token no longer works."))
    return redirect("tokens")
