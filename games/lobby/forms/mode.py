from dataclasses import fields, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.lobby.forms.options import SETTINGS, UNFOLDED, Setting, numbers
from games.rules.errors import Refused
from games.rules.mode import AnyMode


class ModeForm(forms.Form):
    """One mode's number of seats and its own options."""

    def __init__(self, data: Any, rules: AnyMode, *, asks_seats: bool = True) -> None:
        super().__init__(data, prefix=rules.key)
        self.rules = rules
        self.has_teams = "teams" in rules.option_names
        if asks_seats and not rules.practice:
            note = _("More than two play in two teams.") if self.has_teams else ""
            seats = Setting(_("Players"), numbers(*rules.seat_counts), note)
            self.fields["seats"] = seats.field(rules.seat_counts[0])
        # None leaves the choice to the rules, where it depends on the pace.
        defaults = {option.name: option.default for option in fields(rules.options_type)}
        defaults |= dict.fromkeys(rules.defaults(live=True))
        for name, setting in SETTINGS.items():
            if name in rules.option_names:
                allowed = {v: text for v, text in setting.choices.items() if self._allows(name, v)}
                self.fields[name] = replace(setting, choices=allowed).field(defaults[name])

    @property
    def unfolded(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in UNFOLDED]

    @property
    def folded(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in UNFOLDED]

    @property
    def seats(self) -> int:
        return int(self.cleaned_data.get("seats", self.rules.seat_counts[0]))

    @property
    def options(self) -> dict[str, object]:
        chosen = {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.rules.option_names and not self._left_to_rules(name, value)
        }
        return chosen | ({"teams": self.seats > 2} if self.has_teams else {})

    def report_to(self, whole: forms.Form) -> None:
        """Its fields may be folded away, so their errors go to the top of the form around it."""
        for name in self.errors:
            problem = _("“%(field)s” has a value that is not allowed.")
            whole.add_error(None, problem % {"field": self[name].label})

    def _left_to_rules(self, name: str, value: object) -> bool:
        return value is None and name in self.rules.defaults(live=True)

    def _allows(self, name: str, value: object) -> bool:
        try:
            self.rules.parse_options({name: value}, self.rules.seat_counts[0])
        except Refused:
            return self._left_to_rules(name, value)
        return True
