"""Counts each player's actions, and answers 429 when any limit is reached."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from accounts import limits
from accounts.players import current_player
from accounts.refusal_json import refusal_json


class LimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and (player := current_player(request)):
            try:
                limits.count(limits.ACTIONS, player.pk)
            except limits.LimitReached as reached:
                return too_many_requests(request, reached)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return too_many_requests(request, error) if isinstance(error, limits.LimitReached) else None


def too_many_requests(request: HttpRequest, reached: limits.LimitReached) -> HttpResponse:
    status = HTTPStatus.TOO_MANY_REQUESTS
    if request.get_preferred_type(["application/json", "text/html"]) == "text/html":
        response = render(request, "429.html", status=status)
    else:
        message = gettext("That was a lot at once. Wait a minute, then try again.")
        response = refusal_json("too_many_requests", message, status)
    response["Retry-After"] = reached.seconds
    return response
