"""How the features above learn who comes and goes. Each is sent inside the transaction."""

from django.dispatch import Signal

member_joined = Signal()
"""Sent with `membership`, also when it passes from a guest to their account."""

member_left = Signal()
"""Sent with `group` and `user`."""

group_deleting = Signal()
"""Sent with `group`."""
