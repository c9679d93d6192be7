"""How the features above learn what happens in a match."""

from django.dispatch import Signal

match_ended = Signal()
"""Sent with `match` and its `seats` once it is finished, under its lock and in that transaction."""

match_seen = Signal()
"""Sent with `match_id` and `user` when a player has been shown their match."""

seats_handed_over = Signal()
"""Sent with `guest` and `account` once the guest's seats are the account's."""
