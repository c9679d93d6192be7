"""The filters of a player's history."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names.usernames import MAX_NAME_LENGTH
from games.models.rating import Outcome
from games.ratings.standings import RATED_MODES

_LARGEST_KEY = 2**63 - 1


class HistoryForm(forms.Form):
    """The page draws its fields itself, since the modes' names are in their templates."""

    mode = forms.ChoiceField(
        label=_("Game"), required=False, choices=[(mode, mode) for mode in RATED_MODES]
    )
    outcome = forms.ChoiceField(label=_("Result"), required=False, choices=Outcome.choices)
    opponent = forms.CharField(label=_("Opponent"), required=False, max_length=MAX_NAME_LENGTH)
    before = forms.IntegerField(
        label=_("Page"), required=False, min_value=1, max_value=_LARGEST_KEY
    )

    def clean_opponent(self) -> User | None:
        name = self.cleaned_data["opponent"]
        opponent = User.objects.named(name).first() if name else None
        if name and not opponent:
            raise forms.ValidationError(
                gettext("No player has the name %(name)s.") % {"name": name}
            )
        return opponent
