from django import forms
from django.utils.translation import gettext_lazy as _

from games.groups.forms import GroupForm
from games.models.group import MAX_NAME_LENGTH
from puzzles.classes import names


class PupilsForm(forms.Form):
    pupils = forms.CharField(
        label=_("The pupils’ first names"),
        help_text=_("One a line, up to 40. Where two share a name, add an initial."),
        widget=forms.Textarea(attrs={"rows": 6, "spellcheck": "false"}),
        error_messages={"required": _("Enter a name.")},
    )

    def clean_pupils(self) -> list[str]:
        return names.read_names(self.cleaned_data["pupils"])


class ClassNameForm(GroupForm):
    name = forms.CharField(
        label=_("Name of the class"),
        max_length=MAX_NAME_LENGTH,
        error_messages={"required": _("Enter a name.")},
    )


class NewClassForm(ClassNameForm, PupilsForm):
    field_order = ("name", "pupils")


class SettingsForm(ClassNameForm):
    shows_rankings = forms.BooleanField(
        label=_("Pupils see rankings"),
        required=False,
        help_text=_("The class’s tables of the daily puzzles, and its leagues. Never your sets."),
    )


class PupilNameForm(forms.Form):
    nickname = forms.CharField(
        label=_("First name"), error_messages={"required": _("Enter a name.")}
    )

    def clean_nickname(self) -> str:
        return names.clean_name(self.cleaned_data["nickname"])


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code on your card"),
        max_length=30,
        error_messages={"required": _("Type the code on your card.")},
        widget=forms.TextInput(
            attrs={
                "autocapitalize": "characters",
                "autocomplete": "off",
                "autocorrect": "off",
                "spellcheck": "false",
                "enterkeyhint": "go",
            }
        ),
    )
