from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.usernames import MAX_NAME_LENGTH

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
