from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names.decency import validate_inoffensive
from accounts.names.nicknames import NicknameField, tidied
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


class JoinForm(forms.Form):
    """Asks for a nickname if the player has no name yet."""

    def __init__(self, data: Any, player: User | None) -> None:
        super().__init__(data)
        if player is None or (player.is_guest and not player.nickname):
            self.fields["nickname"] = NicknameField(label=_("Your nickname"))
