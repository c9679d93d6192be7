"""What an editor fills in to change a dictionary."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.kit.refusals import explain
from games.models.appeal import Ruling
from games.models.word_list import WordList
from games.words.folding import fold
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
            "One word a line, or a table with the words in its first column. "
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
            raise forms.ValidationError(explain(error.code), error.code) from None
        self.instance.name, self.instance.content = file.name or "", content
        return file
