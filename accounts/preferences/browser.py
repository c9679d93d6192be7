"""Preferences as one browser keeps them. Anyone can edit a cookie, so bad values are ignored."""

from functools import cache
from urllib.parse import quote, unquote
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from accounts.models import Language, Theme
from accounts.site.in_force import last_known

DICTIONARY_COOKIE = "dictionary_language"
TABLE_LOOK_COOKIE = "table_look"
THEME_COOKIE = "theme"
CHOSEN_TIME_ZONE_COOKIE = "chosen_time_zone"  # Read by static/js/preferences/time-zone.js.
TIME_ZONE_COOKIE = "time_zone"  # Written by static/js/preferences/time-zone.js.
OWNED_COOKIE = "riddlestack_player"
"""Set while the preferences in this browser are those of a player, not of a visitor."""

_COOKIES = {
    "interface_language": settings.LANGUAGE_COOKIE_NAME,
    "dictionary_language": DICTIONARY_COOKIE,
    "table_look": TABLE_LOOK_COOKIE,
    "theme": THEME_COOKIE,
    "chosen_time_zone": CHOSEN_TIME_ZONE_COOKIE,
}


def interface_language(request: HttpRequest) -> str:
    """The language chosen in this browser, or "" if none was."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return chosen if chosen in Language.values else ""


def dictionary_language(request: HttpRequest) -> str:
    chosen = request.COOKIES.get(DICTIONARY_COOKIE, "")
    return last_known().word_language(chosen, get_language(), settings.LANGUAGE_CODE)


def table_look(request: HttpRequest) -> bool:
    return request.COOKIES.get(TABLE_LOOK_COOKIE) == "1"


def time_zone(request: HttpRequest) -> str:
    """The browser's zone, or "" if it has named none that exists."""
    return _time_zone(request.COOKIES.get(TIME_ZONE_COOKIE, ""))


def chosen_time_zone(request: HttpRequest) -> str:
    return _time_zone(request.COOKIES.get(CHOSEN_TIME_ZONE_COOKIE, ""))


def theme(request: HttpRequest) -> str:
    chosen = request.COOKIES.get(THEME_COOKIE, "")
    return chosen if chosen in Theme.values else ""


def preferences(request: HttpRequest) -> dict[str, str | bool]:
    """What a new player starts with, by field name."""
    return {
        "interface_language": interface_language(request),
        "dictionary_language": dictionary_language(request),
        "table_look": table_look(request),
        "theme": theme(request),
        "chosen_time_zone": chosen_time_zone(request),
        "time_zone": chosen_time_zone(request) or time_zone(request),
    }


def store(response: HttpResponse, field: str, value: str | bool) -> None:
    text = str(int(value)) if isinstance(value, bool) else quote(value, safe="")
    _set(response, _COOKIES[field], text)


def is_owned(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(OWNED_COOKIE))


def mark_owned(response: HttpResponse) -> None:
    _set(response, OWNED_COOKIE, "1")


def take_out_preferences(request: HttpRequest) -> list[str]:
    """Serve the request as if it had none. Returns the cookies that `forget` must then delete.

    The site's language stays, since it is a visitor's choice: an account's is never stored here.
    """
    owned = {*_COOKIES.values(), OWNED_COOKIE} - {settings.LANGUAGE_COOKIE_NAME}
    return [name for name in owned if request.COOKIES.pop(name, "")]


def forget(response: HttpResponse, cookies: list[str]) -> None:
    for cookie in cookies:
        if cookie not in response.cookies:
            response.delete_cookie(cookie, samesite="Lax")


def _set(response: HttpResponse, cookie: str, value: str) -> None:
    response.set_cookie(
        cookie,
        value,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=cookie != CHOSEN_TIME_ZONE_COOKIE,
        samesite="Lax",
    )


def is_time_zone(name: str) -> bool:
    return name in time_zones()


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def _time_zone(cookie: str) -> str:
    name = unquote(cookie)
    return name if name and is_time_zone(name) else ""
