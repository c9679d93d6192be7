"""A group's members as its tables show them. Suspended ones are left out."""

from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import User, shown_name
from accounts.names.apart import told_apart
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
    """For tables that keep those who have left. Members keep their names."""
    gone = User.objects.filter(pk__in=set(players) - roster.keys())
    leavers = list(gone.order_by("date_joined", "pk"))
    if not leavers:
        return roster
    names = told_apart([*(one.name for one in roster.values()), *map(str, leavers)])[len(roster) :]
    return roster | {one.pk: Member(one.pk, name) for one, name in zip(leavers, names, strict=True)}
