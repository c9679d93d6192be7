"""Keeps pupils inside their class. Whatever is not listed here is closed to them."""

import re
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any

from channels.db import database_sync_to_async
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from games.api.socket_gate import refuse
from games.kit.errors import Forbidden
from games.kit.responses import refusal_response
from games.models import Match
from games.parties import codes, playing
from puzzles.classes import assignments, roll

Check = Callable[[User, Mapping[str, Any]], bool]
"""Takes the pupil and the route's arguments."""


def _always(pupil: User, arguments: Mapping[str, Any]) -> bool:
    return True


def _is_assigned(pupil: User, arguments: Mapping[str, Any]) -> bool:
    return assignments.is_assigned(arguments["set_id"], pupil)


def _is_class_match(pupil: User, arguments: Mapping[str, Any]) -> bool:
    matches = Match.objects.filter(group__memberships__user=pupil)
    return matches.filter(pk=arguments["match_id"]).exists()


def _is_class_party(pupil: User, arguments: Mapping[str, Any]) -> bool:
    return playing.open_to(pupil).filter(pk=codes.tidy(arguments["code"])).exists()


def _has_rankings(pupil: User, arguments: Mapping[str, Any]) -> bool:
    return roll.classes_of(pupil).filter(shows_rankings=True).exists()


_PAGES: dict[Check, tuple[str, ...]] = {
    _always: (
        *("today", "day", "archive", "puzzle_number", "puzzle", "puzzle_fragment"),
        *("puzzle_actions", "perfecting", "perfecting_fragment", "perfecting_actions"),
        *("word_entry", "star_letters", "rules", "rules_of"),
        *("enter_card", "open_card", "next_pupil", "own_card", "set_preferences"),
        *("export_everything", "matches", "next_match", "notices", "waiting"),
        *("imprint", "privacy", "credits", "robots", "healthz", "site_icon"),
        *("manifest", "service_worker", "offline"),
        # These are for members only, and a pupil is a member of nothing else.
        *("group_members", "challenge_member", "class_party"),
        # And these for those who have joined that party.
        *("party_fragment", "party_actions", "leave_party"),
    ),
    _has_rankings: (
        *("group", "group_day", "group_season"),
        *("leagues", "league", "league_result", "league_screen", "change_league"),
    ),
    _is_assigned: ("set", "set_fragment", "set_actions", "set_worksheet"),
    _is_class_party: ("party",),
    _is_class_match: (
        *("match", "match_fragment", "match_actions", "leave_match", "rematch"),
        *("accept_challenge", "decline_challenge"),
    ),
}
PAGES = {name: check for check, names in _PAGES.items() for name in names}
"""By the route's name."""

SOCKETS = {
    re.compile(r"/ws/matches/(?P<match_id>[A-Za-z0-9]+)/?"): _is_class_match,
    re.compile(r"/ws/parties/(?P<code>[A-Za-z]+)/?"): _is_class_party,
}


class PupilFenceMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, _: object, arguments: Mapping[str, Any]
    ) -> HttpResponse | None:
        pupil, route = request.user, request.resolver_match
        if not (isinstance(pupil, User) and pupil.is_pupil):
            return None
        name = route.view_name if route else ""
        if (check := PAGES.get(name)) and check(pupil, arguments):
            return None
        if request.method in ("GET", "HEAD") and (instead := _instead_of(name, pupil)):
            return instead
        if request.content_type == "application/json" or request.path.startswith("/api/"):
            cause = "not_assigned" if check is _is_assigned else "not_for_pupils"
            return refusal_response(Forbidden("not_for_pupils", cause=cause))
        return render(request, "classes/fence.html", status=HTTPStatus.FORBIDDEN)


def _instead_of(name: str, pupil: User) -> HttpResponse | None:
    """Where the menu and the usual buttons lead a pupil."""
    if name == "profile":
        return redirect("own_card")
    if name in ("party", "enter_code", "league"):
        return redirect("today")
    if name in ("groups", "group", "new_match") and (own := roll.classes_of(pupil).first()):
        to_tables = own.shows_rankings and name == "groups"
        return redirect("group" if to_tables else "group_members", own.pk)
    return None


class PupilFenceForSockets:
    def __init__(self, application: Callable[[Any, Any, Any], Awaitable[None]]) -> None:
        self.application = application

    async def __call__(self, scope: Mapping[str, Any], receive: Any, send: Any) -> None:
        user = scope["user"]
        is_pupil = user.is_authenticated and user.is_pupil
        if is_pupil and not await database_sync_to_async(_may_connect)(user, scope["path"]):
            await refuse(HTTPStatus.FORBIDDEN, scope, send)
        else:
            await self.application(scope, receive, send)


def _may_connect(pupil: User, path: str) -> bool:
    return any(
        (found := pattern.fullmatch(path)) and check(pupil, found.groupdict())
        for pattern, check in SOCKETS.items()
    )
