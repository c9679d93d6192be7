"""Who is behind a request or a socket: an account, a guest, or a visitor (None)."""

from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.forms import Form
from django.http import HttpRequest

from accounts.guests.newcomers import admit_newcomer, find_newcomer
from accounts.guests.session import guest_in, remember_guest
from accounts.models import User
from accounts.preferences import browser
from accounts.site.in_force import site_settings

_CACHED_GUEST = "_cached_guest"


def player_for(user: User | AnonymousUser | None, session: SessionBase | None) -> User | None:
    """The player of a socket's scope. It queries, so async code must wrap it."""
    if user is not None and user.is_authenticated:
        return user
    return guest_in(session) if session is not None and site_settings().admits_guests else None


def current_player(request: HttpRequest) -> User | None:
    """The account or guest behind a request. Creates no player."""
    if request.user.is_authenticated:
        return request.user
    if not hasattr(request, _CACHED_GUEST):
        setattr(request, _CACHED_GUEST, guest_in(request.session) or _recall_newcomer(request))
    guest: User | None = getattr(request, _CACHED_GUEST)
    return guest


def ensure_player(request: HttpRequest) -> User:
    """The player who is about to act; a visitor becomes a guest. Never call it on a page view.

    Acting also settles the dictionary, which until then follows the interface language.
    """
    player = current_player(request)
    if player is None:
        player = admit_newcomer(request)
        remember_guest(request.session, player)
        setattr(request, _CACHED_GUEST, player)
    elif not player.dictionary_language:
        player.dictionary_language = browser.dictionary_language(request)
        player.save(update_fields=["dictionary_language"])
    return player


def named_player(request: HttpRequest, form: Form) -> User:
    """As `ensure_player`, under the nickname that the form asked for, if it did."""
    player = ensure_player(request)
    if nickname := form.cleaned_data.get("nickname"):
        player.nickname = nickname
        player.save(update_fields=["nickname"])
    return player


def _recall_newcomer(request: HttpRequest) -> User | None:
    if guest := find_newcomer(request):
        remember_guest(request.session, guest)
    return guest
