"""The profile page, the preferences and sign-up."""

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext, override
from django.views.decorators.http import require_POST, require_safe

from accounts.login.addresses import confirmed_addresses
from accounts.names.forms import ProfileForm
from accounts.players import current_player
from accounts.preferences import browser
from accounts.preferences import in_force as preferences
from accounts.preferences.forms import AUTOMATIC, PreferencesForm


@require_safe
def profile(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return _profile_page(request, ProfileForm(None, player) if player else None)


@require_POST
def set_nickname(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        messages.error(request, gettext("You get a name when you first play, or sign up."))
        return redirect("profile")
    form = ProfileForm(request.POST, player)
    if not form.is_valid():
        return _profile_page(request, form)
    form.save()
    messages.success(request, gettext("Saved."))
    return redirect("profile")


@login_not_required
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


def _profile_page(request: HttpRequest, nickname_form: ProfileForm | None) -> HttpResponse:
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
    return render(request, "preferences/profile.html", context)


def _is_unconfirmed(request: HttpRequest) -> bool:
    user = request.user
    if not (settings.EMAIL_URL and user.is_authenticated and user.email):
        return False
    return not confirmed_addresses(user)
