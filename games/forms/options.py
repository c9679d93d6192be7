"""What each option is called and which values the set-up screen offers for it."""

from dataclasses import dataclass, fields
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules.mode import AnyMode
from games.rules.options import Options

OFF_ON: dict[object, StrOrPromise] = {False: _("Off"), True: _("On")}


@dataclass(frozen=True)
class Offer:
    label: StrOrPromise
    choices: dict[object, StrOrPromise]
    help: StrOrPromise = ""

    def field(self, default: object) -> forms.Field:
        """Left out, it takes the default, so that a short request is a valid one."""
        values = {str(value): value for value in self.choices}
        return forms.TypedChoiceField(
            label=self.label,
            help_text=self.help,
            choices=[(str(value), label) for value, label in self.choices.items()],
            coerce=values.get,
            initial=str(default),
            required=False,
            empty_value=default,  # type: ignore[arg-type]
            widget=forms.RadioSelect,
        )


def numbers(*values: int) -> dict[object, StrOrPromise]:
    return {value: str(value) for value in values}


OFFERS = {
    "trays": Offer(
        _("Trays"),
        {"each": _("One for each player"), "one": _("A single tray")},
        _("Whoever starts a tray usually wins it, so it is fairer if everyone starts one."),
    ),
    "challenges": Offer(
        _("Challenges"),
        OFF_ON,
        _("On: any letters can be laid, and it is up to the others to doubt them."),
    ),
}


class ModeForm(forms.Form):
    """One mode's number of seats and its own options."""

    def __init__(self, data: Any, rules: AnyMode) -> None:
        super().__init__(data, prefix=rules.key)
        self.rules = rules
        seats = Offer(_("Players"), numbers(*rules.seat_counts))
        self.fields["seats"] = seats.field(rules.seat_counts[0])
        shared = {option.name for option in fields(Options)}
        for option in fields(rules.options_type):
            if option.name not in shared:
                self.fields[option.name] = OFFERS[option.name].field(option.default)

    @property
    def option_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "seats"]

    @property
    def options(self) -> dict[str, object]:
        return {name: value for name, value in self.cleaned_data.items() if name != "seats"}
