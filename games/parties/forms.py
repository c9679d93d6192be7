"""Setting a party up."""

from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.site.in_force import word_languages
from games.models import Group
from games.parties.sources import WordSet
from games.rules.party.state import PartyOptions

ROUNDS = (5, 8, 12, 20)
SECONDS = (20, 30, 45, 60, 90)


class PartyForm(forms.Form):
    group = forms.ChoiceField(
        label=_("Who plays"), required=False, help_text=_("Pupils join with their cards.")
    )
    words = forms.ChoiceField(label=_("Words"))
    rounds = forms.TypedChoiceField(
        label=_("Rounds"),
        choices=[(count, count) for count in ROUNDS],
        coerce=int,
        initial=PartyOptions.rounds,
        widget=forms.RadioSelect,
    )
    solving_time = forms.TypedChoiceField(
        label=_("Seconds for each tower"),
        choices=[(count, count) for count in SECONDS],
        coerce=int,
        initial=PartyOptions.solving_time,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: Any, sets: list[WordSet], classes: list[Group], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.sets = {one.id: one for one in sets}
        self.classes = {one.pk: one for one in classes}
        who = self.fields["group"]
        assert isinstance(who, forms.ChoiceField)
        who.choices = [("", _("Anyone with the code")), *((one.pk, one.name) for one in classes)]
        choices: list[Any] = word_languages()
        self.languages = [code for code, _name in choices]
        field = self.fields["words"]
        assert isinstance(field, forms.ChoiceField)
        if sets:
            choices.append((gettext("Sets"), [(one.id, _describe(one)) for one in sets]))
            field.help_text = _("A set has one round for each of its words.")
        else:
            field.widget = forms.RadioSelect()
        field.choices = choices

    @property
    def word_set(self) -> WordSet | None:
        return self.sets.get(self.cleaned_data["words"])

    @property
    def school_class(self) -> Group | None:
        return self.classes.get(self.cleaned_data["group"])

    @property
    def language(self) -> str:
        return self.word_set.language if self.word_set else str(self.cleaned_data["words"])

    @property
    def options(self) -> dict[str, object]:
        names = ["solving_time"] if self.word_set else ["solving_time", "rounds"]
        return {name: self.cleaned_data[name] for name in names}


def _describe(words: WordSet) -> str:
    count = len(words.riddles)
    text = ngettext("%(title)s (%(count)d word)", "%(title)s (%(count)d words)", count)
    return text % {"title": words.title, "count": count}
