"""What every form that sets a match up asks."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.site.in_force import word_languages
from games.lobby.forms.mode import ModeForm
from games.lobby.forms.options import PACE, Setting, seconds
from games.rules.options import CORRESPONDENCE_DAYS, DAY, DEFAULT_TURN_SECONDS
from games.rules.registry import MODES

TURNS = tuple(days * DAY for days in CORRESPONDENCE_DAYS)
LIVE_TURNS = (30, 60, 90, 120, 300)


def turn_field(pace: str, *choices: int | None) -> forms.Field:
    return Setting(_("Time for each turn"), seconds(*choices)).field(DEFAULT_TURN_SECONDS[pace])


class GameForm(forms.Form):
    """Each mode has a form of its own, and only the chosen one's counts."""

    modes: Sequence[str]
    asks_seats = False

    mode = forms.ChoiceField(
        label=_("Game"),
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Pick one of the games.")),
    )
    language = forms.ChoiceField(
        label=_("Language of the words"), choices=word_languages, widget=forms.RadioSelect
    )

    def __init__(self, data: Any, *, initial: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(data, initial={"mode": self.modes[0], **initial}, **kwargs)
        self.fields["mode"].choices = [(key, key) for key in self.modes]  # type: ignore[attr-defined]
        self.mode_forms = {
            key: ModeForm(data, MODES[key], asks_seats=self.asks_seats) for key in self.modes
        }

    def clean(self) -> None:
        if "mode" in self.cleaned_data:
            self.chosen.report_to(self)

    @property
    def chosen(self) -> ModeForm:
        return self.mode_forms[self.cleaned_data["mode"]]


class TimedGameForm(GameForm):
    pace = PACE.field("correspondence")
    correspondence_turn = turn_field("correspondence", *TURNS)
    live_turn = turn_field("live", *LIVE_TURNS)

    @property
    def options(self) -> dict[str, object]:
        pace = self.cleaned_data["pace"]
        clock = {"pace": pace, "turn_seconds": self.cleaned_data[f"{pace}_turn"]}
        return clock | self.chosen.options
