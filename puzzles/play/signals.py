"""How the features above learn of results."""

from django.dispatch import Signal

runs_changed = Signal()
"""Sent with `user_id`, in the transaction that finishes, stars, credits or moves a run."""
