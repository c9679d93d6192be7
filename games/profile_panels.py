"""Lets a higher app add a panel to the public profile."""

from collections.abc import Callable

from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.safestring import SafeString

from accounts.models import User
from games.kit.replies import replies_to

Panel = Callable[[HttpRequest, User], SafeString]

_panels_wanted = Signal()


def add_profile_panel(panel: Panel) -> None:
    """Register `panel(request, owner)`, which gives HTML. For `AppConfig.ready()`."""

    def render(request: HttpRequest, owner: User, **_: object) -> SafeString:
        return panel(request, owner)

    _panels_wanted.connect(render, weak=False, dispatch_uid=str(id(panel)))


def panels_for(request: HttpRequest, owner: User) -> list[SafeString]:
    return replies_to(_panels_wanted, User, request=request, owner=owner)
