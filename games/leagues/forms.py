from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.leagues.standings import Result
from games.leagues.tables import Game
from games.lobby.forms.game import TimedGameForm
from games.lobby.forms.options import STAKES, Setting
from games.lobby.waiting_room import Setup
from games.models.league import Rounds
from games.ratings.standings import RATED_MODES

MAX_SCORE = 9999


class LeagueForm(TimedGameForm):
    modes = RATED_MODES

    rounds = Setting(
        _("When do rounds start?"),
        dict(Rounds.choices),
        _("For an evening in one room, choose Live, and start each round yourself."),
    ).field(Rounds.AT_ONCE.value)
    rated = STAKES.field(True)

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("pace") == "live" and data.get("rounds") == Rounds.AT_ONCE:
            cause = _("Nobody can play several live matches at once. Choose “When I say so”.")
            self.add_error("rounds", cause)

    @property
    def setup(self) -> Setup:
        return Setup(self.cleaned_data["mode"], self.cleaned_data["language"], 2, self.options)


class ResultForm(forms.Form):
    outcome = forms.ChoiceField(label=_("What happened?"), widget=forms.RadioSelect)
    first = forms.IntegerField(min_value=0, max_value=MAX_SCORE, required=False)
    second = forms.IntegerField(min_value=0, max_value=MAX_SCORE, required=False)

    def __init__(self, data: Any, game: Game, *, fewest_wins: bool) -> None:
        # Saved as they stand, the scores of a match that was left could name the other winner.
        result = None if game.fixture.state == "left" else game.fixture.result
        scores = result and result.scores
        initial = dict(zip(("first", "second"), scores or (), strict=False))
        super().__init__(data, initial={"outcome": "played", **initial})
        self.fewest_wins = fewest_wins
        absent = _("%(name)s did not show up")
        label = _("Minus points of %(name)s") if fewest_wins else _("%(name)s’s score")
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
