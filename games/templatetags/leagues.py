"""What a match's page needs to know of its league."""

from django import template

from accounts.players import current_player
from games.matches.sights import MatchSight
from games.models import League

register = template.Library()


@register.simple_tag(takes_context=True)
def league_of(context: template.RequestContext, match: MatchSight) -> League | None:
    """None for a player who has left the group."""
    if not (match.for_group and match.no_show_forfeits):
        return None
    player = current_player(context.request)
    return League.objects.filter(pairings__match=match.id, group__memberships__user=player).first()
