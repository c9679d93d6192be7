"""The page behind a socket: whose it is, and how to render for it outside a request."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any

from django.contrib.sessions.models import Session
from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import timezone, translation

from accounts.models import User
from accounts.players import current_player
from accounts.preferences import in_force


class OpenPage:
    """It queries, so async code must wrap its creation."""

    def __init__(self, scope: Mapping[str, Any], language: str) -> None:
        http = {"method": "GET", "scheme": "https" if scope.get("scheme") == "wss" else "http"}
        self.request = request = ASGIRequest({**scope, **http}, BytesIO())
        request.user, request.session = scope["user"], scope["session"]
        self.language = language
        self.player = current_player(request)
        self.session_key = request.session.session_key
        self.time_zone = in_force.time_zone(request)

    @property
    def appearance(self) -> object:
        """Equal for pages that get the same HTML: one player's, or those of like visitors."""
        return self.player, self.language, self.time_zone, in_force.table_look(self.request)

    def render(self, template: str, context: dict[str, Any]) -> str:
        with translation.override(self.language), timezone.override(self.time_zone):
            return render_to_string(template, context, self.request)


def still_logged_in(pages: Iterable[OpenPage], known: Iterable[User]) -> set[OpenPage]:
    """A socket outlasts a log-out, a new password and a suspension. What it is sent must not.

    `known` are users that the caller has just read, which saves reading them again.
    """
    pages = list(pages)
    users = {user.pk: user for user in known}
    if missing := {page.player.pk for page in pages if page.player} - users.keys():
        users |= User.objects.in_bulk(missing)
    keys = [page.session_key for page in pages if page.player]
    alive = set(Session.objects.filter(pk__in=keys).values_list("pk", flat=True)) if keys else ()

    def is_valid(page: OpenPage) -> bool:
        if page.player is None:
            return True
        user = users.get(page.player.pk)
        is_same = user is not None and user.is_active and user.password == page.player.password
        return is_same and page.session_key in alive

    return set(filter(is_valid, pages))
