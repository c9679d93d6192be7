from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.names.decency import validate_inoffensive
from accounts.names.nicknames import tidied
from accounts.names.usernames import MAX_NAME_LENGTH
from games.lobby.forms.game import GameForm
from games.lobby.waiting_room import Setup
from games.rules.options import NO_CLOCK
from games.rules.registry import MODES

MIN_PLAYERS, MAX_PLAYERS = 2, 4
NAME_FIELDS = [f"name{number}" for number in range(1, MAX_PLAYERS + 1)]
ONE_DEVICE_MODES = [
    key for key, mode in MODES.items() if mode.fits_one_device and not mode.practice
]


class NameField(forms.CharField):
    def clean(self, value: Any) -> str:
        if name := super().clean(value):
            validate_inoffensive(name := tidied(name))
        return str(name)


class OneDeviceForm(GameForm):
    modes = ONE_DEVICE_MODES

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        for number, name in enumerate(NAME_FIELDS, start=1):
            label = (
                _("Player %(number)s")
                if number <= MIN_PLAYERS
                else _("Player %(number)s (optional)")
            )
            self.fields[name] = NameField(
                label=label % {"number": number}, max_length=MAX_NAME_LENGTH, required=False
            )

    @property
    def name_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in NAME_FIELDS]

    @property
    def names(self) -> list[str]:
        return [name for field in NAME_FIELDS if (name := self.cleaned_data.get(field))]

    def clean(self) -> None:
        super().clean()
        if not self.errors and len(self.names) < MIN_PLAYERS:
            empty = next(name for name in NAME_FIELDS if not self.cleaned_data[name])
            self.add_error(empty, gettext("Enter at least two names."))

    @property
    def setup(self) -> Setup:
        mode, language = self.cleaned_data["mode"], self.cleaned_data["language"]
        options = self.chosen.options | NO_CLOCK
        return Setup(mode, language, len(self.names), options, private=True)
