from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.site.in_force import word_languages
from games.leagues.standings import Result
from games.leagues.tables import Game
from games.lobby.forms.mode import ModeForm
from games.lobby.forms.options import PACE, STAKES, Setting, seconds
from games.lobby.forms.setup import LIVE_SECONDS
from games.lobby.waiting_room import Setup
from games.models.league import Rounds
from games.ratings.standings import RATED_MODES
from games.rules.options import CORRESPONDENCE_DAYS, DAY, DEFAULT_TURN_SECONDS
from games.rules.registry import MODES

MAX_SCORE = 9999


class LeagueForm(forms.Form):
    mode = forms.ChoiceField(label=_("Game"), choices=[(key, key) for key in RATED_MODES])
    language = forms.ChoiceField(
        label=_("Language of the words"), choices=word_languages, widget=forms.RadioSelect
    )
    pace = PACE.field("correspondence")
    rounds = Setting(
        _("When do rounds start?"),
        dict(Rounds.choices),
        _("For an evening in one room, choose Live, and start each round yourself."),
    ).field(Rounds.AT_ONCE.value)
    rated = STAKES.field(True)
    correspondence_turn = Setting(
        _("Time for each turn"), seconds(*(days * DAY for days in CORRESPONDENCE_DAYS))
    ).field(DEFAULT_TURN_SECONDS["correspondence"])
    live_turn = Setting(_("Time for each turn"), seconds(*LIVE_SECONDS)).field(
        DEFAULT_TURN_SECONDS["live"]
    )

    def __init__(self, data: Any, language: str) -> None:
        super().__init__(data, initial={"mode": RATED_MODES[0], "language": language})
        self.mode_forms = {key: ModeForm(data, MODES[key], asks_seats=False) for key in RATED_MODES}

    def clean(self) -> None:
        if chosen := self.mode_forms.get(self.cleaned_data.get("mode", "")):
            chosen.report_to(self)

    @property
    def setup(self) -> Setup:
        data = self.cleaned_data
        clock = {"pace": data["pace"], "turn_seconds": data[f"{data['pace']}_turn"]}
        return Setup(
            data["mode"], data["language"], 2, clock | self.mode_forms[data["mode"]].options
        )


class ResultForm(forms.Form):
    outcome = forms.ChoiceField(label=_("What happened?"), widget=forms.RadioSelect)
    first = forms.IntegerField(min_value=0, max_value=MAX_SCORE, required=False)
    second = forms.IntegerField(min_value=0, max_value=MAX_SCORE, required=False)

    def __init__(self, data: Any, game: Game, *, fewest_wins: bool) -> None:
        scores = game.fixture.result and game.fixture.result.scores
        initial = dict(zip(("first", "second"), scores or (), strict=False))
        super().__init__(data, initial={"outcome": "played", **initial})
        self.fewest_wins = fewest_wins
        absent = _("%(name)s did not show up")
        label = _("Minus points of %(name)s") if fewest_wins else _("Score of %(name)s")
        names = {"first": {"name": game.first.name}, "second": {"name": game.second.name}}
        self.fields["outcome"].choices = [  # type: ignore[attr-defined]
            ("played", _("They played")),
            *((side, absent % name) for side, name in names.items()),
            ("both", _("Neither showed up")),
        ]
        for side, name in names.items():
            self.fields[side].label = label % name

    def clean(self) -> None:
        for side in ("first", "second") if self.cleaned_data.get("outcome") == "played" else ():
            if side not in self.errors and self.cleaned_data[side] is None:
                self.add_error(side, _("Enter the score."))

    @property
    def result(self) -> Result:
        data = self.cleaned_data
        if data["outcome"] == "played":
            return Result.of_scores(data["first"], data["second"], fewest_wins=self.fewest_wins)
        return Result.of_forfeit(data["outcome"] != "second", data["outcome"] != "first")
