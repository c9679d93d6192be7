"""The forms of the profile page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Theme
from accounts.preferences import browser
from accounts.site.in_force import page_languages, word_languages

_ON = ("1", "true", "on")
_OFF = ("0", "false", "off")
# The rest of the time zone database is aliases, and offsets whose signs are reversed.
_REGIONS = {
    "Africa",
    "America",
    "Antarctica",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
}
AUTOMATIC = "auto"
"""Stored as a blank, which in a request means that the choice was left out."""


class SwitchField(forms.TypedChoiceField):
    """On or off. Unlike a checkbox, it can be left out of a request without meaning off."""

    def __init__(self, **kwargs: object) -> None:
        super().__init__(coerce=lambda value: value in _ON, **kwargs)  # type: ignore[arg-type]

    def valid_value(self, value: str) -> bool:
        return value in _ON + _OFF


def _time_zone_choices() -> list[tuple[str, Any]]:
    regions: dict[str, list[tuple[str, str]]] = {}
    for name in sorted(browser.time_zones()):
        region, _slash, place = name.partition("/")
        if region in _REGIONS:
            regions.setdefault(region, []).append((name, place.replace("_", " ")))
    return [(AUTOMATIC, _("Automatic")), ("UTC", "UTC"), *regions.items()]


class PreferencesForm(forms.Form):
    """Takes any subset of its fields."""

    interface_language = forms.ChoiceField(
        label=_("Language of the site"),
        choices=page_languages,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("This site does not offer that language.")},
    )
    dictionary_language = forms.ChoiceField(
        label=_("Language of the words"),
        help_text=_("For the daily puzzles and new matches."),
        choices=word_languages,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("There is no dictionary for that language.")},
    )
    chosen_time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("For deadlines, and for when your day begins. Automatic follows your device."),
        choices=_time_zone_choices,
        required=False,
        error_messages={"invalid_choice": _("There is no such time zone.")},
    )
    theme = forms.ChoiceField(
        label=_("Colour scheme"),
        choices=[(AUTOMATIC, _("Automatic")), *Theme.choices],
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("The colours can be automatic, light or dark.")},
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
        made = {name: value for name, value in self.cleaned_data.items() if value != ""}
        return {name: "" if value == AUTOMATIC else value for name, value in made.items()}
