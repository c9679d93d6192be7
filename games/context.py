"""What the navigation shows on every page."""

from collections.abc import Callable
from functools import cache

from django.http import HttpRequest

from accounts.players import current_player
from games.services.listings import awaited_seats


def navigation(request: HttpRequest) -> dict[str, Callable[[], int]]:
    @cache
    def turns_waiting() -> int:
        player = current_player(request)
        return awaited_seats(player).count() if player else 0

    return {"turns_waiting": turns_waiting}
