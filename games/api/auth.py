"""Checks a call's token and the size of its body."""

from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser
from ninja.security import HttpBearer

from accounts import limits
from accounts.models import User
from games.api import tokens
from games.kit.submissions import read_json


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = tokens.owner_of(token)
        if user:
            request.user = user  # So that preferences, such as the time zone, are the owner's.
            if request.method == "POST":
                limits.count(limits.ACTIONS, user.pk)
        return user


def caller(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


class LimitedParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return read_json(request.body)
