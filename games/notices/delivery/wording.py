"""Notices of any kinds in words."""

from collections.abc import Iterable

from accounts.models import User
from games.models.notice import Notice
from games.notices.kinds.base import Worded, by_kind


def worded(notices: Iterable[Notice], user: User) -> list[Worded]:
    """In their order, and in a few queries for each kind among them."""
    rows = list(notices)
    found = {one.notice: one for kind, own in by_kind(rows).items() for one in kind.word(own, user)}
    return [found[notice] for notice in rows if notice in found]
