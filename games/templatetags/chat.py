from django import template

from accounts.site.in_force import last_known
from games.matches.sights import MatchSight
from games.models import Status
from games.templatetags.people import has_company

register = template.Library()


@register.filter
def may_have_chat(match: MatchSight) -> bool:
    """Now, or once it starts. Asks the database nothing: the chat fetches itself."""
    if match.viewer is None or not last_known().chat:
        return False
    return has_company(match) or match.status == Status.OPEN
