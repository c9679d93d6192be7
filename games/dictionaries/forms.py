"""What an editor fills in to change a dictionary."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.kit.refusals import explain, explain_refusal
from games.models.appeal import Ruling
from games.models.word_list import EntryPart, WordList
from games.words.folding import fold
from games.words.list_columns import Column
from games.words.list_text import MAX_BYTES, WordListError, check_bytes


class RulingForm(forms.ModelForm[Ruling]):
    appealed = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Ruling
        fields = ("language", "word", "verdict", "note")

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        key = fold(data.get("word", ""), data.get("language", ""))
        if key and data.get("appealed") not in ("", None, key):
            details = {"spelling": data["word"], "word": data["appealed"]}
            raise forms.ValidationError(explain("other_letters", details))
        return super().clean()


class WordListForm(forms.ModelForm[WordList]):
    file = forms.FileField(
        label=_("File"),
        max_length=255,
        help_text=_(
            "A list or a table, as text, CSV, Excel, JSON, an Anki export or Hunspell stems. "
            "You see a preview before anything changes."
        ),
    )

    class Meta:
        model = WordList
        fields = ("file", "language", "mode")

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        content = file.read(MAX_BYTES + 1)
        try:
            check_bytes(content)
        except WordListError as error:
            raise forms.ValidationError(explain_refusal(error), error.code) from None
        self.instance.name, self.instance.content = file.name or "", content
        return file


class ReadingForm(forms.Form):
    """Which column of a word list to read, and which part of its entries."""

    column = forms.TypedChoiceField(label=_("Column"), coerce=int, empty_value=None, required=False)
    part = forms.ChoiceField(label=_("Part of each entry"), choices=EntryPart)

    def __init__(self, word_list: WordList, data: QueryDict | None = None) -> None:
        reading = (word_list.preview or {}).get("reading", {})
        asked = {"column": word_list.column, "part": word_list.part}
        super().__init__(data, initial=asked | reading)
        columns = (Column(**column) for column in reading.get("columns", ()))
        choices = [(column.number, str(column)) for column in columns]
        self.fields["column"].choices = [*choices, ("", _("No particular one"))]  # type: ignore[attr-defined]
