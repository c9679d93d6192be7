"""Choosing a month, puzzles and a day."""

from datetime import date
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.renderers import DjangoTemplates
from django.utils.translation import gettext_lazy as _

from accounts.models import dictionary_languages
from games.kit.refusals import MESSAGES
from puzzles.desk.curation import first_free_day
from puzzles.models import Puzzle, is_frozen
from puzzles.rules.calendar import YEARS


def validate_year(day: date) -> None:
    if day.year not in YEARS:
        message = _("Choose a year from %(first)s to %(last)s.")
        raise ValidationError(message, params={"first": YEARS[0], "last": YEARS[-1]})


class DeskForm(forms.Form):
    default_renderer = DjangoTemplates()


class FreeDayField(forms.DateField):
    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
    default_validators = [validate_year]

    def validate(self, value: date) -> None:
        super().validate(value)
        if is_frozen(value):
            raise ValidationError(MESSAGES["frozen"])


class DayForm(DeskForm):
    day = FreeDayField(label=_("Date"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["day"].widget.attrs["min"] = first_free_day().isoformat()


class MonthForm(DeskForm):
    language = forms.ChoiceField(choices=dictionary_languages)
    month = forms.DateField(input_formats=["%Y-%m"], validators=[validate_year])


class ThemeForm(DeskForm):
    theme = forms.CharField(
        label=_("Theme"),
        max_length=Puzzle._meta.get_field("theme").max_length,
        required=False,
        show_hidden_initial=True,
        help_text=_("Players see it before they start, so give no answer away."),
    )
    note = forms.CharField(
        label=_("Note"),
        max_length=Puzzle._meta.get_field("note").max_length,
        required=False,
        show_hidden_initial=True,
        help_text=_("Players see it once they have finished, so it may name the answers."),
        widget=forms.Textarea(attrs={"rows": 2}),
    )
