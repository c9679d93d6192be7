"""Whose profile a viewer may see. Hidden players are in no search and on no leaderboard."""

from django.db.models import Q

from accounts.models import User, Visibility
from games.models import Membership


def seen_by(viewer: User | None, path: str = "") -> Q:
    """A filter for players, or for rows that lead to one by `path`, such as "user__"."""
    public = Q(**{f"{path}visibility": Visibility.PUBLIC})
    if viewer is None:
        return public
    fellows = Membership.objects.filter(group__memberships__user=viewer).values("user")
    in_a_group = {f"{path}visibility": Visibility.GROUPS, f"{path}pk__in": fellows}
    return public | Q(**{f"{path}pk": viewer.pk}) | Q(**in_a_group)
