"""Every way to a group. To anyone but its members it does not exist."""

from django.http import Http404, HttpRequest

from accounts.models import User
from accounts.players import current_player
from games.kit.errors import Forbidden
from games.models import Membership


def membership_in(group_id: str, user: User | None) -> Membership:
    """With its group and its user."""
    own = user and user.memberships.filter(group=group_id).select_related("group").first()
    if not own:
        raise Http404
    return own


def membership_or_404(request: HttpRequest, group_id: str) -> Membership:
    return membership_in(group_id, current_player(request))


def require_owner(membership: Membership) -> None:
    """Reads afresh, so call it under the lock."""
    if not Membership.objects.filter(pk=membership.pk, is_owner=True).exists():
        raise Forbidden("owner_only")
