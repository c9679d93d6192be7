"""Asking the features above, by a signal."""

from typing import Any

from django.dispatch import Signal


def replies_to(signal: Signal, sender: type, **arguments: object) -> list[Any]:
    """What its receivers return, which Django's type stubs take for text."""
    return [reply for _, reply in signal.send(sender, **arguments)]
