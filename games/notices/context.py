"""What the navigation shows on every page. Nothing is looked up until it is used."""

from collections.abc import Callable
from functools import cache

from django.http import HttpRequest

from accounts.players import current_player
from games.matches.clocks import deadlines
from games.notices.counts import News, Waiting, news_for, waiting_for

PAGES_THAT_LIST_TURNS = ("today", "matches", "notices")


def waiting_after_timeouts(request: HttpRequest) -> dict[str, Callable[[], object]]:
    """For the context of a view that lists turns: none of them has run out already."""
    if (player := current_player(request)) is None:
        return {}
    waiting = waiting_for(player)
    if waiting.turns and deadlines.sweep(player):
        waiting = waiting_for(player)
    return {"turns_waiting": lambda: waiting.turns, "turns_stamp": lambda: waiting.stamp}


def navigation(request: HttpRequest) -> dict[str, Callable[[], object]]:
    @cache
    def waiting() -> Waiting:
        player = current_player(request)
        return waiting_for(player) if player else Waiting()

    @cache
    def news() -> News:
        player = current_player(request)
        return news_for(player) if player else News()

    def lists_turns() -> bool:
        route = request.resolver_match
        return route is not None and route.url_name in PAGES_THAT_LIST_TURNS

    return {
        "turns_waiting": lambda: waiting().turns,
        "turns_stamp": lambda: waiting().stamp,
        "has_unread_notices": lambda: news().newest_unread is not None,
        "has_challenges": lambda: news().challenges,
        "has_decided_appeals": lambda: news().decided_appeals,
        "may_get_notices": lambda: news().may_come,
        "lists_turns": lists_turns,
    }
