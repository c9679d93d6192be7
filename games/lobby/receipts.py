"""Requests that create a match are safe to repeat, if they carry an id."""

import hashlib
from collections.abc import Callable

from django.db import transaction

from accounts.models import User
from games.models import Match
from games.models.offer import Receipt


@transaction.atomic
def once(user: User, request_id: str | None, create: Callable[[], Match]) -> Match:
    """A refusal stores nothing, so that request may be tried again."""
    if not request_id:
        return create()
    key = hashlib.sha256(request_id.encode(errors="backslashreplace")).hexdigest()
    # Stored first: a twin in the same instant waits at the unique index, then reads this one.
    receipt, _ = Receipt.objects.get_or_create(user=user, key=key)
    if receipt.match is None:
        receipt.match = create()
        receipt.save(update_fields=["match"])
    return receipt.match
