"""Checks and saves the site settings, for the admin and the command alike."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.models import dictionary_languages
from accounts.site import logo
from accounts.site.models import SiteSettings
from config.legal.texts import privacy_draft

PRIVACY_FIELDS = {"privacy_en": "en", "privacy_de": "de"}
_AT_LEAST_ONE = {"required": _("Keep at least one language.")}


class SettingsForm(forms.ModelForm[SiteSettings]):
    logo = forms.FileField(
        label=_("Logo"),
        required=False,
        help_text=_("PNG, JPEG, WebP or GIF, best square. Up to 5 MB, and 4,096 pixels a side."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    word_languages = forms.MultipleChoiceField(
        label=_("Languages of the words"),
        choices=dictionary_languages,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("For puzzles and new matches. Matches under way go on."),
        error_messages=_AT_LEAST_ONE,
    )
    page_languages = forms.MultipleChoiceField(
        label=_("Languages of the site"),
        choices=settings.LANGUAGES,
        widget=forms.CheckboxSelectMultiple,
        error_messages=_AT_LEAST_ONE,
    )

    class Meta:
        model = SiteSettings
        fields = (
            *("name", "tagline_en", "tagline_de", "signup", "members_only", "guests"),
            *("lobby", "chat", *SiteSettings.LONG_FIELDS),
        )
        help_texts = {
            "signup": _(
                "You can always add a player yourself. Whatever you choose, anyone with an "
                "account can start a class and add pupils, who stay inside it."
            ),
            "members_only": _(
                "Visitors see only the log-in and the legal pages, and there are no guests. "
                "While anyone can sign up, anyone can become a member."
            ),
            "guests": _("If this is off, guests keep their results until they sign up or log in."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["word_languages"] = list(self.instance.word_languages)
        self.initial["page_languages"] = list(self.instance.page_languages)
        self.fields["remove_logo"].disabled = not self.instance.logo_digest
        for name, language in PRIVACY_FIELDS.items():
            self.initial[name] = self.initial[name] or privacy_draft(language)
        for name in self.initial:
            self.fields[name].show_hidden_initial = True

    def clean_logo(self) -> dict[str, bytes] | None:
        file = self.cleaned_data["logo"]
        return logo.icons_from(file) if file else None

    def clean(self) -> None:
        super().clean()
        # A page that has stood open must not undo what was saved elsewhere meanwhile.
        for name in self.cleaned_data.keys() - set(self.changed_data):
            if self.add_initial_prefix(name) in self.data:
                self.cleaned_data[name] = self.initial[name]
        for name in self.cleaned_data.keys() & set(SiteSettings.LONG_FIELDS):
            self.cleaned_data[name] = self.cleaned_data[name].replace("\r\n", "\n")
        for name, language in PRIVACY_FIELDS.items():
            if self.cleaned_data.get(name) == privacy_draft(language):
                self.cleaned_data[name] = ""  # So that it follows the drafts of later releases.

    def save(self, commit: bool = True) -> SiteSettings:
        """Call it in a transaction, since it stores the logo in any case."""
        site, data = self.instance, self.cleaned_data
        site.hidden_word_languages = _left_out(dictionary_languages(), data["word_languages"])
        site.hidden_page_languages = _left_out(settings.LANGUAGES, data["page_languages"])
        if data["logo"] or data["remove_logo"]:
            site.logo_digest = logo.store(data["logo"] or {})
        return super().save(commit)


def _left_out(languages: list[tuple[str, str]], chosen: list[str]) -> list[str]:
    return [code for code, _name in languages if code not in chosen]
