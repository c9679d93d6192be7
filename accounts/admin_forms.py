"""The admin's forms for a player: their roles and their password."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group
from django.utils.translation import gettext_lazy as _

from accounts.login.passwords import password_replaced
from accounts.models import User

ROLES = {
    "Editors": _("Editor: reviews puzzles and rules on words"),
    "Moderators": _("Moderator: handles reports and suspends players"),
}
ROLES_HELP = _("Tell the player yourself. They find “Manage the site” under Me.")
PASSWORD_HELP = _("At least 8 characters, and hard to guess. Tell the player yourself.")


class RolesField(forms.ModelMultipleChoiceField[Group]):
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: Group) -> str:
        return str(ROLES.get(obj.name, obj.name))


class PlayerForm(UserChangeForm):  # type: ignore[type-arg]
    class Meta:
        labels = {"is_superuser": _("Owner"), "nickname": _("Display name")}
        help_texts = {
            "email": _("A password can be reset by mail only once the player has confirmed it."),
            "is_active": _("Untick this to suspend the player."),
            "is_superuser": _("Can do everything here, and gets the site’s warnings by mail."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.is_staff:  # Such roles have no effect, and saving must not wake them.
            self.initial.update(groups=[], is_superuser=False)


class NewPlayerForm(AdminUserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        effect = _("It logs them out everywhere, and revokes their API tokens.")
        self.fields["password1"].help_text = f"{PASSWORD_HELP} {effect}"
        if switch := self.fields.get("usable_password"):
            switch.label, switch.help_text = _("Log-in by password"), ""
            switch.widget.choices = [("true", _("On")), ("false", _("Off"))]

    def save(self, commit: bool = True) -> Any:
        user = super().save(commit)
        if not user.has_usable_password():  # Django tells the validators only of a usable one.
            password_replaced.send(User, user=user)
        return user
