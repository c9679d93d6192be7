from django import template

from games.models import Status
from games.services.sights import MatchSight

register = template.Library()


@register.filter
def may_have_chat(match: MatchSight) -> bool:
    """Now, or once it starts. Asks the database nothing: the chat fetches itself."""
    has_company = any(not other.is_bot for other in match.others)
    return match.viewer is not None and (has_company or match.status == Status.OPEN)
