from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.site.in_force import word_languages
from games.lobby.forms.options import PACE, STAKES
from games.lobby.forms.seating import SeatingForm
from games.lobby.waiting_room import Setup
from games.rules.registry import MODES

SEATS = 2


class PairingForm(SeatingForm):
    """Few choices and each mode's default options, so that requests are likely to match."""

    modes = tuple(key for key, rules in MODES.items() if SEATS in rules.seat_counts)

    mode = forms.ChoiceField(
        choices=[(key, key) for key in modes],
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Pick one of the games.")),
    )
    language = forms.ChoiceField(
        label=_("Language of the words"), choices=word_languages, widget=forms.RadioSelect
    )
    pace = replace(PACE, help="").field("correspondence")
    rated = replace(STAKES, choices={None: _("Either"), **STAKES.choices}).field(False)

    @property
    def setup(self) -> Setup:
        data = self.cleaned_data
        return Setup(
            data["mode"], data["language"], SEATS, {"pace": data["pace"]}, bool(data["rated"])
        )

    @property
    def takes_either(self) -> bool:
        return self.cleaned_data["rated"] is None
