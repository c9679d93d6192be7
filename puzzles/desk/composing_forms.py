"""An editor's words. What cannot become a puzzle is refused, with the reason."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import dictionary_languages
from games.dictionaries.editions import current_edition, dictionary_of
from games.kit.responses import refusals_as_errors
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.grid import CELLS, SHORTEST_WORD
from games.rules.typed_words import fold_word
from puzzles.desk.forms import DayForm, ThemeForm
from puzzles.generators.composed_towers import fair_tower, thread_name
from puzzles.generators.familiarity import require_offerable
from puzzles.generators.tile_budget import ways_to_share
from puzzles.models import Kind, Review
from puzzles.rules.towers import HEIGHTS
from puzzles.supply import shelf
from puzzles.supply.composing import Composition

MAX_FEATURED = 6
AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class ComposeForm(DayForm, ThemeForm):
    kind: ClassVar[Kind]
    language = forms.ChoiceField(label=_("Dictionary"), choices=dictionary_languages)
    replace = forms.BooleanField(label=_("Replace it"), required=False)
    # The stamp of the puzzle that the tick was meant for.
    replaces = forms.CharField(required=False, widget=forms.HiddenInput)

    composition: Composition
    """Once the form is valid."""

    @classmethod
    @abstractmethod
    def fields_for(cls, words: Sequence[str]) -> dict[str, str]:
        """The words as they would be typed."""

    @abstractmethod
    def checked_words(self, dictionary: Dictionary) -> list[str]:
        """Folded. Adds an error for each that will not do."""

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "language" in data:
            words = self.checked_words(dictionary_of(current_edition(data["language"])))
            if "day" in data:
                self._protect_earlier_work(words)
        if not self.errors:
            self.composition = Composition(
                data["language"],
                data["day"],
                words,
                data["theme"],
                data["note"],
                data.get("thread", ""),
            )
        return data

    def _protect_earlier_work(self, words: list[str]) -> None:
        data = self.cleaned_data
        old = shelf.stored(data["language"], data["day"], self.kind)
        if old is None or (data["replace"] and data["replaces"] in ("", old.stamp)):
            return
        texts = [getattr(old, name) for name in ("theme", "note")]
        lost = [text for text in texts if text not in ("", data.get("theme"), data.get("note"))]
        if old.composed_of and old.review == Review.REJECTED:
            return
        if old.composed_of not in ([], words):
            message = gettext("That day already has a composed puzzle: %(words)s.")
            self.add_error("replace", message % {"words": ", ".join(old.composed_of)})
        elif lost:
            message = gettext("That day’s theme or note would be lost: %(texts)s")
            self.add_error("replace", message % {"texts": " · ".join(lost)})
        else:
            return
        # Clear the tick and ask again, because it was given for another puzzle.
        self.data = {**dict(self.data.items()), "replace": "", "replaces": old.stamp}


class TowersForm(ComposeForm):
    kind = Kind.TOWERS
    thread = forms.CharField(
        label=_("Thread"),
        max_length=30,
        required=False,
        help_text=_("One word that ties the five together, for a sixth tower. It may be a name."),
        widget=forms.TextInput(attrs=AS_TYPED),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for height in HEIGHTS:
            self.fields[f"word{height}"] = forms.CharField(
                label=gettext("%(count)s letters") % {"count": height},
                max_length=30,
                widget=forms.TextInput(attrs=AS_TYPED),
            )

    @property
    def word_fields(self) -> list[tuple[int, forms.BoundField]]:
        return [(height, self[f"word{height}"]) for height in HEIGHTS]

    @classmethod
    def fields_for(cls, words: Sequence[str]) -> dict[str, str]:
        return {f"word{len(word)}": word for word in words}

    def checked_words(self, dictionary: Dictionary) -> list[str]:
        words = []
        for height, field in self.word_fields:
            if field.name in self.cleaned_data:
                with refusals_as_errors(self, field.name):
                    words.append(fold_word(self.cleaned_data[field.name], dictionary))
                    fair_tower(words[-1], height, dictionary)
        with refusals_as_errors(self, "thread"):
            thread_name(self.cleaned_data.get("thread", ""), words, dictionary)
        return words


class TrayForm(ComposeForm):
    kind = Kind.TRAY
    words = forms.CharField(
        label=_("Words to feature"),
        max_length=200,
        help_text=_("Up to six words of three to nine letters, with spaces or commas."),
        widget=forms.TextInput(attrs=AS_TYPED),
    )

    @classmethod
    def fields_for(cls, words: Sequence[str]) -> dict[str, str]:
        return {"words": ", ".join(words)}

    def checked_words(self, dictionary: Dictionary) -> list[str]:
        if "words" not in self.cleaned_data:
            return []
        typed = re.findall(r"[^\s,;]+", self.cleaned_data["words"])
        words = list(dict.fromkeys(map(dictionary.fold, typed)))
        if not 1 <= len(words) <= MAX_FEATURED:
            self.add_error("words", gettext("Enter one to six words."))
            return words
        for word in words:
            with refusals_as_errors(self, "words"):
                if not SHORTEST_WORD <= len(word) <= len(CELLS):
                    raise Illegal("tray_word_length", word=word)
                require_offerable(word, dictionary)
        if not self.has_error("words"):
            with refusals_as_errors(self, "words"):
                ways_to_share(words, dictionary.language)
        return words


FORMS: dict[str, type[ComposeForm]] = {Kind.TOWERS: TowersForm, Kind.TRAY: TrayForm}
