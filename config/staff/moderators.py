"""The group that handles reports, and suspends and restores players. It sees no address."""

from accounts.models import User
from accounts.staff_groups import StaffGroup

GROUP = "Moderators"
RIGHTS = {
    "accounts": ("suspend_player",),
    "games": ("view_chatreport", "change_chatreport"),
    "puzzles": ("view_setreport", "change_setreport"),
}

group = StaffGroup(GROUP, RIGHTS)


def only_moderates(user: User) -> bool:
    return not user.is_superuser and list(user.groups.values_list("name", flat=True)) == [GROUP]
