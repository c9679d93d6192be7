"""Finding an account by a part of its name."""

from django import forms
from django.db.models import Case, Q, When
from django.db.models.functions import Length, Lower
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names.usernames import MAX_NAME_LENGTH
from games.social.visibility import seen_by

MAX_FOUND = 20


def search(text: str, viewer: User | None) -> list[User]:
    """Names that begin with the text first, and of those the shortest, so an exact one leads."""
    contains = Q(username__icontains=text) | Q(nickname__icontains=text)
    found = User.objects.accounts().filter(contains, seen_by(viewer), is_active=True)
    starts = Q(username__istartswith=text) | Q(nickname__istartswith=text)
    begins = Case(When(starts, then=0), default=1)
    return list(found.order_by(begins, Length("username"), Lower("username"))[:MAX_FOUND])


NAME_INPUT = {
    "autocapitalize": "none",
    "autocomplete": "off",
    "autocorrect": "off",
    "spellcheck": "false",
}


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Name, or a part of it"),
        max_length=MAX_NAME_LENGTH,
        required=False,
        widget=forms.SearchInput(NAME_INPUT),
    )
