"""django-allauth's forms in the site's words. A new password is typed once, and can be shown."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from django import forms
from django.conf import settings
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext as _

from accounts.login.addresses import owners_of
from accounts.names.usernames import MAX_NAME_LENGTH

MAX_EMAIL_LENGTH = 254
_AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name = self.fields["username"]
        _reword(
            name,
            _("Name"),
            _("Enter a name."),
            _("To log in with: no spaces or accents. The name that others see can differ."),
        )
        name.error_messages["max_length"] = _("A name can have at most %(limit)d characters.") % {
            "limit": MAX_NAME_LENGTH
        }
        _as_new_password(self.fields["password1"], _("Password"))
        if settings.EMAIL_URL:
            _as_email(self.fields["email"], _("Email address (optional)"))
            self.fields["email"].help_text = _(
                "Once you have confirmed it, it lets you reset a forgotten password."
            )
        else:
            del self.fields["email"]

    def validate_unique_email(self, value: str) -> str:
        if owners_of(value).exists():
            raise get_adapter().validation_error("email_taken")
        return value


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers_reset = bool(settings.EMAIL_URL)
        label = _("Name or email address") if settings.EMAIL_URL else _("Name")
        _reword(self.fields["login"], label, _("Enter your name."))
        self.fields["login"].widget.attrs["autocomplete"] = "username"
        _reword(self.fields["password"], _("Password"), _("Enter your password."))


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    password2 = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self.fields["oldpassword"], _("Current password"), _("Enter your password."))
        _as_new_password(self.fields["password1"], _("New password"))


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _as_email(self.fields["email"], _("Email address"))

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        self.users = list(owners_of(email).filter(is_active=True))
        return email


class ResetPasswordKeyForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    password2 = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _as_new_password(self.fields["password1"], _("New password"))


class AddEmailForm(allauth.AddEmailForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _as_email(self.fields["email"], _("New email address"))


def _reword(field: forms.Field, label: str, if_empty: str, help_text: str = "") -> None:
    field.label = label
    field.help_text = help_text
    field.error_messages["required"] = if_empty
    field.error_messages["null_characters_not_allowed"] = _("Remove the control characters.")
    field.widget.attrs.pop("placeholder", None)
    field.widget.attrs.update(_AS_TYPED)


def _as_new_password(field: forms.Field, label: str) -> None:
    _reword(field, label, _("Choose a password."), _("At least 8 characters, and hard to guess."))


def _as_email(field: forms.Field, label: str) -> None:
    _reword(field, label, _("Enter your email address."))
    field.error_messages["invalid"] = _("That doesn't look like an email address.")
    field.error_messages["max_length"] = _("That email address is too long.")
    # The form field allows 320 characters, which is more than the columns hold.
    field.validators = [
        *(check for check in field.validators if not isinstance(check, MaxLengthValidator)),
        MaxLengthValidator(MAX_EMAIL_LENGTH),
    ]
