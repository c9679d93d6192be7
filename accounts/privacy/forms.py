"""Confirming a deletion."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class DeletionForm(forms.Form):
    """Asks for the password, or for a tick from a player who has none."""

    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
        error_messages={"required": _("Enter your password.")},
    )
    sure = forms.BooleanField(
        label=_("Yes, delete everything"),
        error_messages={"required": _("Tick the box if you are sure.")},
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user
        del self.fields["sure" if user.password and user.has_usable_password() else "password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That isn't your current password."))
