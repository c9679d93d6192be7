"""Lets a higher app add a panel to the public profile."""

from collections.abc import Callable

from django.http import HttpRequest
from django.utils.safestring import SafeString

from accounts.models import User

Panel = Callable[[HttpRequest, User], SafeString]

_panels: list[Panel] = []


def add_profile_panel(panel: Panel) -> None:
    """Register `panel(request, owner)`, which gives HTML. For `AppConfig.ready()`."""
    if panel not in _panels:
        _panels.append(panel)


def panels_for(request: HttpRequest, owner: User) -> list[SafeString]:
    return [panel(request, owner) for panel in _panels]
