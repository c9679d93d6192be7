"""The forms of the profile page."""

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Language
from accounts.nicknames import NicknameField

_ON = ("1", "true", "on")
_OFF = ("0", "false", "off")


class NicknameForm(forms.Form):
    nickname = NicknameField(help_text=_("The others in your matches see this name."))


class SwitchField(forms.TypedChoiceField):
    """On or off. Unlike a checkbox, it can be left out of a request without meaning off."""

    def __init__(self, **kwargs: object) -> None:
        super().__init__(coerce=lambda value: value in _ON, **kwargs)  # type: ignore[arg-type]

    def valid_value(self, value: str) -> bool:
        return value in _ON + _OFF


class PreferencesForm(forms.Form):
    """Takes any subset of its fields."""

    interface_language = forms.ChoiceField(
        label=_("Language of the site"),
        choices=Language.choices,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("The site is in English and German only.")},
    )
    dictionary_language = forms.ChoiceField(
        label=_("Language of the words"),
        help_text=_("For the daily puzzles and new matches."),
        choices=Language.choices,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("There are English and German dictionaries only.")},
    )
    table_look = SwitchField(
        label=_("Stones"),
        help_text=_("Table look hides the letters: you read them off the colour code card."),
        choices=[("0", _("With letters")), ("1", _("Table look"))],
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("Table look can only be on or off.")},
    )

    def choices_made(self) -> dict[str, str | bool]:
        return {name: value for name, value in self.cleaned_data.items() if value != ""}
