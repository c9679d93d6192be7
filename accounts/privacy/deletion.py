"""Deleting a player. A nameless row stays, so that opponents' histories and ratings stay whole."""

import secrets

from django.db import transaction
from django.utils import timezone

from accounts.login.suspension import player_gone
from accounts.models import User
from accounts.privacy.registry import player_deleting, registry


def delete_player(user: User) -> None:
    # Not in the transaction below, which would hold the locks of all their matches at once.
    player_gone.send(User, user=user)
    with transaction.atomic():
        player_deleting.send(User, user=user)
        for rows in registry.declared:
            if not rows.kept:
                rows.of(user).delete()
        _nameless(user).save(force_update=True)
    player_gone.send(User, user=user)  # Again, in case they have joined a match since.


def _nameless(user: User) -> User:
    """Start from a blank user, so that fields added later are erased too."""
    blank = User(
        pk=user.pk,
        username=f"deleted-{secrets.token_hex(6)}",
        is_guest=user.is_guest,  # Kept, because recomputing the ratings must know who was a guest.
        is_active=False,
        deleted_at=timezone.now(),
    )
    blank.set_unusable_password()
    return blank
