"""Serves each request in its player's language and time zone, and none for one suspended."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone, translation

from accounts.guests import session as guests
from accounts.login import suspension
from accounts.models import User
from accounts.players import current_player
from accounts.preferences import browser, in_force

OPEN_TO_THE_SUSPENDED = ("leave_suspended", "imprint", "privacy")


class PlayerMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        left_behind: list[str] = []
        had_guest = guests.SESSION_KEY in request.session
        if player := current_player(request):
            _speak_to(player, request)
            _note_time_zone(player, request)
            _keep_alive(request.session)
        elif suspended := suspension.suspended_in(request.session):
            _speak_to(suspended, request)
            if request.path not in map(reverse, OPEN_TO_THE_SUSPENDED):
                return suspension.refusal(request, suspended)
        elif browser.is_owned(request):
            # The preference cookies are those of a player who is no longer logged in.
            left_behind = browser.take_out_preferences(request)
        if had_guest and guests.SESSION_KEY not in request.session:
            _tell_that_the_guest_is_gone(request)
        with timezone.override(in_force.time_zone(request)):
            response = self.get_response(request)
        if player and (zone := in_force.chosen_time_zone(request)) != browser.chosen_time_zone(
            request
        ):
            browser.store(response, "chosen_time_zone", zone)  # It was chosen on another device.
        if player and not browser.is_owned(request):
            browser.mark_owned(response)
        browser.forget(response, left_behind)
        return response


def _speak_to(player: User, request: HttpRequest) -> None:
    if player.interface_language:
        translation.activate(player.interface_language)
        request.LANGUAGE_CODE = player.interface_language


def _tell_that_the_guest_is_gone(request: HttpRequest) -> None:
    """Most often they have signed up on their other device."""
    text = translation.gettext(
        "You played here as a guest. If you have signed up since, log in under Me to get your "
        "results and groups back."
    )
    messages.info(request, text, fail_silently=True)


def _note_time_zone(player: User, request: HttpRequest) -> None:
    """Keep the last zone seen, for the times when no browser is there to ask."""
    zone = in_force.chosen_time_zone(request) or browser.time_zone(request)
    if zone and zone != player.time_zone:
        player.time_zone = zone
        User.objects.filter(pk=player.pk).update(time_zone=zone)


def _keep_alive(session: SessionBase) -> None:
    """A changed session gets a new expiry date: change it monthly, not on every request."""
    month = f"{timezone.now():%Y-%m}"
    if session.get("renewed") != month:
        session["renewed"] = month
