from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names.decency import validate_inoffensive
from accounts.names.nicknames import tidied
from games.models.group import MAX_NAME_LENGTH


class GroupForm(forms.Form):
    name = forms.CharField(
        label=_("Name of the group"),
        max_length=MAX_NAME_LENGTH,
        error_messages={"required": _("Enter a name.")},
    )

    def clean_name(self) -> str:
        name = tidied(self.cleaned_data["name"])
        validate_inoffensive(name)
        return name
