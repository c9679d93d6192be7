"""The profile page, the preferences and sign-up."""

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext, override
from django.views.decorators.http import require_POST, require_safe

from accounts import browser, preferences
from accounts.addresses import confirmed_addresses
from accounts.forms import AUTOMATIC, NicknameForm, PreferencesForm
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
    next_url = request.POST.get("next", "")
    to_profile = not get_adapter().is_safe_url(next_url)
    response = HttpResponseRedirect(reverse("profile") if to_profile else next_url)
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        for errors in form.errors.values():
            messages.error(request, str(errors[0]))
        return response
    choices = form.choices_made()
    player = current_player(request)
    for field, value in choices.items():
        if not (field == "interface_language" and request.user.is_authenticated):
            browser.store(response, field, value)
        if player:
            setattr(player, field, value)
    if player:
        player.save(update_fields=list(choices))
    if to_profile:  # Anywhere else, the page itself shows the change.
        with override(form.cleaned_data["interface_language"] or get_language()):
            messages.success(request, gettext("Your preferences are saved."))
    return response


@require_POST
def leave_suspended(request: HttpRequest) -> HttpResponse:
    """Frees the browser for someone else. To django-allauth it is logged out already."""
    if current_player(request) is None:
        auth.logout(request)
    return redirect("profile")


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: forms.Form) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            # A double click: both requests found the name free, and the other one took it.
            form.full_clean()
            if form.is_valid():
                raise
            response = self.form_invalid(form)
        return response


class ConfirmEmailView(allauth.ConfirmEmailView):  # type: ignore[misc]
    """Needs the account too, or whoever got a misaddressed link could confirm, then reset."""

    def post(self, request: HttpRequest, *args: object, **kwargs: object) -> HttpResponse:
        is_own = self.get_object().email_address.user == request.user
        answer = super().post if is_own else self.get
        response: HttpResponse = answer(request, *args, **kwargs)
        return response

    def logout_other_user(self, confirmation: object) -> None:
        """Opening somebody else's link ends no session."""


def _profile_page(request: HttpRequest, nickname_form: NicknameForm) -> HttpResponse:
    in_force = {
        "interface_language": get_language(),
        "dictionary_language": preferences.dictionary_language(request),
        "chosen_time_zone": preferences.chosen_time_zone(request) or AUTOMATIC,
        "theme": preferences.theme(request) or AUTOMATIC,
        "table_look": int(preferences.table_look(request)),
    }
    context = {
        "nickname_form": nickname_form,
        "preferences_form": PreferencesForm(initial=in_force),
        "sends_mail": bool(settings.EMAIL_URL),
        "is_unconfirmed": _is_unconfirmed(request),
    }
    return render(request, "accounts/profile.html", context)


def _is_unconfirmed(request: HttpRequest) -> bool:
    user = request.user
    if not (settings.EMAIL_URL and user.is_authenticated and user.email):
        return False
    return not confirmed_addresses(user)
