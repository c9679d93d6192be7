"""The form that makes or changes a set, and the one that reports it."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.site.in_force import word_languages
from games.dictionaries.editions import current_edition, dictionary_of
from games.kit.refusals import explain, explain_refusal
from games.kit.responses import refusals_as_errors
from games.rules.errors import Refused
from puzzles.models import Kind, PuzzleSet
from puzzles.models.puzzle_set import MAX_REASON_LENGTH, MAX_TITLE_LENGTH
from puzzles.sets import making
from puzzles.sets.reading import MAX_BYTES, WordsRead, read_list


class WordsForm(forms.Form):
    """All that the preview needs. A file's words join those in the text box."""

    text = forms.CharField(
        label=_("Words"),
        required=False,
        strip=False,
        help_text=_(
            "One a line: up to 30 words of 2 to 12 letters. Names work too. "
            "A clue goes after a colon."
        ),
        widget=forms.Textarea(attrs={"rows": 8, "autocapitalize": "off"}),
    )
    file = forms.FileField(
        label=_("Or add words from a file"),
        required=False,
        help_text=_("Text, CSV or Excel, up to 48 KB."),
    )
    language = forms.ChoiceField(
        label=_("Language of the words"),
        choices=word_languages,
        widget=forms.RadioSelect,
    )
    kind = forms.ChoiceField(
        label=_("Game"),
        choices=[(Kind.TOWERS, _("Towers")), (Kind.TRAY, _("A tray"))],
        help_text=_("A tray hides up to six words of three to nine letters."),
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.words = WordsRead()
        self.fields["text"].widget.attrs["placeholder"] = gettext(
            "ice: Frozen water\nsled: Slides downhill\nmitten"
        )

    def clean(self) -> None:
        data = self.cleaned_data
        if not {"text", "language", "kind"} <= data.keys():
            return
        self.edition = current_edition(data["language"])
        if data.get("file"):
            self._take_file()
        if not data["text"].strip():
            if not self.has_error("file"):
                self.add_error("text", gettext("Enter at least one word."))
            return
        with refusals_as_errors(self, "text"):
            self.words = read_list(data["text"].encode(), dictionary_of(self.edition))
            if self.words.entries or not self.words.problems:
                making.require_usable(self.words, data["kind"], data["language"])
        for problem in self.words.problems:
            self.add_error("text", str(problem))

    def _take_file(self) -> None:
        """Into the text box, since a browser forgets the file when the form comes back."""
        content = self.cleaned_data["file"].read(MAX_BYTES + 1)
        try:
            listed = read_list(content, dictionary_of(self.edition)).text
        except Refused as refusal:
            self.add_error("file", explain_refusal(refusal))
            return
        if not listed:
            self.add_error("file", explain("no_words"))
        text = f"{self.cleaned_data['text'].rstrip()}\n{listed}".strip()
        self.data = {name: self.data.get(name) for name in self.data} | {"text": text}
        self.cleaned_data["text"] = text


class SetForm(WordsForm):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE_LENGTH)
    exact = forms.BooleanField(
        label=_("Only my word counts"),
        required=False,
        help_text=_("Otherwise any word that fits the tower does, as in the daily puzzle."),
    )

    @staticmethod
    def values_of(made: PuzzleSet) -> dict[str, Any]:
        return {
            name: getattr(made, name) for name in ("title", "text", "language", "kind", "exact")
        }

    def clean_title(self) -> str:
        title: str = self.cleaned_data["title"]
        if problem := making.title_problem(title, str(self["language"].value())):
            raise forms.ValidationError(problem)
        return title

    def draft(self) -> making.Draft:
        title, kind, exact, text = map(
            self.cleaned_data.__getitem__, ("title", "kind", "exact", "text")
        )
        return making.Draft(title, kind, self.edition, exact, self.words, text)


class ReportForm(forms.Form):
    reason = forms.CharField(
        label=_("What is wrong with it?"),
        max_length=MAX_REASON_LENGTH,
        required=False,
        help_text=_("The site’s moderators read this. The set’s maker does not."),
        widget=forms.Textarea(attrs={"rows": 3}),
    )
