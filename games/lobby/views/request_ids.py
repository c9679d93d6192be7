"""Forms that create something carry `{% request_id_field %}`, and are safe to send twice."""

from collections.abc import Callable

from django.http import HttpRequest

from accounts.models import User
from games.lobby import receipts
from games.models import Match


def request_id_of(request: HttpRequest) -> str:
    """Includes the form's content, since an edited form is a new request."""
    if not request.POST.get("request_id"):
        return ""
    content = sorted(one for one in request.POST.lists() if one[0] != "csrfmiddlewaretoken")
    return repr((request.path, content))


def once(request: HttpRequest, player: User, create: Callable[[], Match]) -> Match:
    return receipts.once(player, request_id_of(request), create)
