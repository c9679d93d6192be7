"""The profile page and the preferences."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_POST, require_safe

from accounts import browser, preferences
from accounts.forms import NicknameForm, PreferencesForm
from accounts.players import current_player


@require_safe
def profile(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return _profile_page(request, NicknameForm(initial={"nickname": player and player.nickname}))


@require_POST
def set_nickname(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None or not player.is_guest:
        messages.error(request, gettext("Only guests have a nickname."))
        return redirect("profile")
    form = NicknameForm(request.POST)
    if not form.is_valid():
        return _profile_page(request, form)
    player.nickname = form.cleaned_data["nickname"]
    player.save(update_fields=["nickname"])
    messages.success(request, gettext("Your nickname is saved."))
    return redirect("profile")


@require_POST
def set_preferences(request: HttpRequest) -> HttpResponse:
    """Store choices in the browser, and on the player if there is one. Makes no guest."""
    response = HttpResponseRedirect(_next_url(request))
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        for errors in form.errors.values():
            messages.error(request, str(errors[0]))
        return response
    choices = form.choices_made()
    player = current_player(request)
    for field, value in choices.items():
        browser.store(response, field, value)
        if player:
            setattr(player, field, value)
    if player:
        player.save(update_fields=list(choices))
    return response


def _profile_page(request: HttpRequest, nickname_form: NicknameForm) -> HttpResponse:
    in_force = {
        "interface_language": get_language(),
        "dictionary_language": preferences.dictionary_language(request),
        "table_look": int(preferences.table_look(request)),
    }
    forms = {"nickname_form": nickname_form, "preferences_form": PreferencesForm(initial=in_force)}
    return render(request, "accounts/profile.html", forms)


def _next_url(request: HttpRequest) -> str:
    url = request.POST.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(url, request.get_host(), request.is_secure())
    return url if is_ours and len(url) <= 2000 else reverse("profile")
