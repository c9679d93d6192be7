"""Makes requests that create a match safe to repeat. Forms carry `{% request_id_field %}`."""

import hashlib
from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest

from accounts.models import User
from games.models import Match
from games.models.offer import Receipt


@transaction.atomic
def once(user: User, request_id: str | None, create: Callable[[], Match]) -> Match:
    """A refusal stores nothing, so that request may be tried again."""
    if not request_id:
        return create()
    key = _digest(request_id)
    # Stored first: a duplicate in the same instant waits at the unique index, then reads this one.
    receipt, _ = Receipt.objects.get_or_create(user=user, key=key)
    if receipt.match is None:
        receipt.match = create()
        receipt.save(update_fields=["match"])
    return receipt.match


def request_id_of(request: HttpRequest) -> str:
    """Includes the form's content, since an edited form is a new request."""
    if not request.POST.get("request_id"):
        return ""
    content = sorted(one for one in request.POST.lists() if one[0] != "csrfmiddlewaretoken")
    return repr((request.path, content))


def once_per_form(request: HttpRequest, player: User, create: Callable[[], Match]) -> Match:
    return once(player, request_id_of(request), create)


def request_key(user: User, request_id: str | None) -> str | None:
    """For rows other than matches, which keep it in a unique column."""
    return _digest(f"{user.pk}/{request_id}") if request_id else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
