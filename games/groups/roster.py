"""A group's members as its tables show them. Suspended ones are left out."""

from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import User, shown_name
from accounts.names.apart import names_by_id, told_apart
from games.models import Group

AVATAR_COLOURS = ("red", "blue", "green", "yellow", "brown", "pink", "black")


class Member(NamedTuple):
    id: int
    """The player's."""
    name: str
    is_guest: bool = False
    is_owner: bool = False

    @property
    def initial(self) -> str:
        return self.name[0].upper()

    @property
    def colour(self) -> str:
        return AVATAR_COLOURS[self.id % len(AVATAR_COLOURS)]


def roster_of(group: Group) -> dict[int, Member]:
    """By player. Equal names are numbered as `names_by_id` numbers them at a table."""
    rows = list(
        group.memberships.filter(user__is_active=True)
        .order_by("user__date_joined", "user")
        .values_list("user", "is_owner", "user__nickname", "user__username", "user__is_guest")
    )
    names = told_apart(shown_name(*row[2:]) for row in rows)
    return {
        user_id: Member(user_id, name, is_guest, is_owner)
        for (user_id, is_owner, _, _, is_guest), name in zip(rows, names, strict=True)
    }


def with_leavers(roster: dict[int, Member], players: Iterable[int]) -> dict[int, Member]:
    """For tables that keep those who have left. A leaver keeps their place among namesakes."""
    everyone = {*players, *roster}
    if len(everyone) == len(roster):
        return roster
    names = names_by_id(User.objects.filter(pk__in=everyone))
    return {
        key: roster.get(key, Member(key, name))._replace(name=name) for key, name in names.items()
    }
