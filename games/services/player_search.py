"""Finding an account by a part of its name."""

from django.db.models import Case, When
from django.db.models.functions import Length, Lower

from accounts.models import User

MOST_FOUND = 20


def search(text: str) -> list[User]:
    """Names that begin with the text first, and of those the shortest, so an exact one leads."""
    found = User.objects.accounts().filter(is_active=True, username__icontains=text)
    begins = Case(When(username__istartswith=text, then=0), default=1)
    return list(found.order_by(begins, Length("username"), Lower("username"))[:MOST_FOUND])
