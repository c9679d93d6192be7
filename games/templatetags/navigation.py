"""Which entry of the main menu a page belongs to."""

from django import template
from django.http import HttpRequest

register = template.Library()

PAGES = {
    "today": (
        *("today", "day", "archive", "daily_leaderboard", "weekly_leaderboard"),
        *("puzzle", "puzzle_review", "perfecting"),
    ),
    "matches": (
        *("matches", "new_match", "match", "review"),
        *("one_device", "join", "lobby", "take_seat", "search_players"),
        *("enter_code", "party", "new_party"),
        *("sets", "new_set", "edit_set", "set_overview", "set_worksheet"),
        *("rules", "rules_of", "judge"),
    ),
    "groups": (
        *("class", "new_class", "class_cards", "class_grid", "class_pupil", "class_settings"),
        *("groups", "join_group", "group", "group_day", "group_season", "group_members"),
        *("manage_group", "leagues", "new_league", "league", "league_result"),
        "change_league",
    ),
    "profile": (
        "own_card",
        *("profile", "add_device", "set_nickname", "delete_account", "tokens"),
        *("ratings", "player", "player_history"),
    ),
}


@register.filter
def menu_entry(request: HttpRequest | str) -> str:
    """An error page may be drawn without a request, or for an address that has no name."""
    name = getattr(getattr(request, "resolver_match", None), "url_name", None) or ""
    if name.startswith("account_"):
        return "profile"
    return next((entry for entry, names in PAGES.items() if name in names), "")
