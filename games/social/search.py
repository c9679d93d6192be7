"""Finding an account by a part of its name."""

from django import forms
from django.db.models import Case, When
from django.db.models.functions import Length, Lower
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names.usernames import MAX_NAME_LENGTH

MAX_FOUND = 20


def search(text: str) -> list[User]:
    """Names that begin with the text first, and of those the shortest, so an exact one leads."""
    found = User.objects.accounts().filter(is_active=True, username__icontains=text)
    begins = Case(When(username__istartswith=text, then=0), default=1)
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
