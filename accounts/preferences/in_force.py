"""The preferences in force for a request: the player's own, else the browser's."""

from datetime import date
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone

from accounts.players import current_player
from accounts.preferences import browser
from accounts.site.in_force import last_known


def dictionary_language(request: HttpRequest) -> str:
    """The language of the words played."""
    player = current_player(request)
    if player and player.dictionary_language in last_known().word_languages:
        return player.dictionary_language
    return browser.dictionary_language(request)


def table_look(request: HttpRequest) -> bool:
    """Whether stones hide their letters, as the wooden ones do."""
    player = current_player(request)
    return player.table_look if player else browser.table_look(request)


def theme(request: HttpRequest) -> str:
    """Either "light" or "dark", or "" to follow the device."""
    player = current_player(request)
    return player.theme if player else browser.theme(request)


def chosen_time_zone(request: HttpRequest) -> str:
    """Empty if the zone follows the device."""
    player = current_player(request)
    name = player.chosen_time_zone if player else browser.chosen_time_zone(request)
    return name if name and browser.is_time_zone(name) else ""


def time_zone(request: HttpRequest) -> ZoneInfo:
    """Unless one is chosen, the browser's zone comes before the last seen: players travel."""
    if name := chosen_time_zone(request) or browser.time_zone(request):
        return ZoneInfo(name)
    player = current_player(request)
    if player and player.time_zone and browser.is_time_zone(player.time_zone):
        return ZoneInfo(player.time_zone)
    return timezone.get_default_timezone()


def local_today(request: HttpRequest) -> date:
    return timezone.localdate(timezone=time_zone(request))
