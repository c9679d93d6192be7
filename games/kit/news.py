"""How a feature gets a notice to a player without importing the inbox, which lies above it.

`kind` is the key of a class in `games.notices.kinds`, and `subject` the row that it is about.
"""

from django.db.models import Model
from django.dispatch import Signal

from accounts.models import User

told = Signal()
withdrawn = Signal()
read = Signal()


def tell(user: User, subject: Model, kind: str) -> None:
    told.send(type(subject), user=user, subject=subject, kind=kind)


def withdraw(user: User, subject: Model, kind: str) -> None:
    """Takes the notice back, as the player has the news from its source."""
    withdrawn.send(type(subject), user=user, subject=subject, kind=kind)


def mark_read(user: User, subject: Model, kind: str) -> None:
    read.send(type(subject), user=user, subject=subject, kind=kind)
