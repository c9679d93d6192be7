"""What templates need to present players and their ratings."""

from django import template

from games.models.rating import Outcome
from games.ratings.profiles import changes_in

register = template.Library()

register.simple_tag(changes_in, name="rating_changes")


@register.filter
def rating_change(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


@register.filter
def outcome_label(outcome: str) -> str:
    return str(Outcome(outcome).label)
