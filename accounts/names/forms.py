"""Choosing the name that others see, and who may see the profile."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User, Visibility
from accounts.names.nicknames import NicknameField


class NicknameForm(forms.Form):
    nickname = NicknameField(help_text=_("The others in your matches and groups see this name."))


class ProfileForm(NicknameForm):
    visibility = forms.ChoiceField(
        label=_("Who can see your profile"),
        help_text=_("The same people find you in the search and on leaderboards."),
        choices=Visibility.choices,
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, player: User) -> None:
        super().__init__(
            data, initial={"nickname": player.nickname, "visibility": player.visibility}
        )
        self.player = player
        if player.is_guest:
            del self.fields["visibility"]
        else:
            self.fields["nickname"] = name = NicknameField(
                label=_("Display name"),
                help_text=_(
                    "In any script, with spaces if you like. Left empty, it is your account name."
                ),
                required=False,
            )
            name.owner = player

    def save(self) -> None:
        self.player.nickname = self.cleaned_data["nickname"]
        self.player.visibility = self.cleaned_data.get("visibility") or self.player.visibility
        self.player.save(update_fields=["nickname", "visibility"])
