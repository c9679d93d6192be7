"""Classes, for pages that know nothing of them."""

from django import template
from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from games.models import Group
from puzzles.classes import assignments, roll
from puzzles.models import Assignment

register = template.Library()
register.simple_tag(assignments.tasks_of, name="tasks_of")


@register.simple_tag
def classes_of(teacher: User, set_id: str = "") -> QuerySet[Group]:
    """Each knows whether it has been given that set."""
    given = Assignment.objects.filter(group=OuterRef("pk"), puzzle_set=set_id)
    return roll.classes_of(teacher).annotate(has_set=Exists(given)).order_by("name", "pk")
