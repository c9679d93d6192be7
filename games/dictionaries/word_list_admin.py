"""Uploading a house word list, and deciding on its preview."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext

from games.dictionaries import word_lists
from games.dictionaries.forms import ReadingForm, WordListForm
from games.kit.errors import Stale
from games.kit.refusals import FORMAT_NOTES, SKIP_REASONS, explain, explain_refusal
from games.models.word_list import AT_WORK, UNDECIDED, EntryPart, WordList

SECONDS_BETWEEN_LOOKS = 2


class WordListAdmin(admin.ModelAdmin[WordList]):
    form = WordListForm
    add_form_template = "dictionaries/admin/word_list_upload.html"
    radio_fields = {"language": admin.HORIZONTAL, "mode": admin.VERTICAL}
    list_display = ("name", "language", "mode", "stage", "edition", "created_at")
    list_filter = ("language", "stage")
    list_select_related = ("edition",)
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordList]:
        return super().get_queryset(request).defer("content")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return super().add_view(request, form_url, {"title": gettext("Import a word list")})

    def save_model(self, request: HttpRequest, obj: WordList, form: Any, change: bool) -> None:
        word_lists.upload(obj)

    def response_add(
        self, request: HttpRequest, obj: WordList, post_url_continue: str | None = None
    ) -> HttpResponse:
        return redirect("admin:games_wordlist_change", obj.pk)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        may_decide, posted = self.has_change_permission(request), request.method == "POST"
        if not self.has_view_permission(request) or (posted and not may_decide):
            raise PermissionDenied
        word_list = self.get_object(request, object_id)
        if word_list is None:
            raise Http404
        if posted:
            self._decide(request, word_list)
            return redirect(request.path)
        preview = word_list.preview or {}
        skipped, reading = preview.get("skipped", ()), preview.get("reading", {})
        context = self.admin_site.each_context(request) | {
            "title": word_list.name,
            "word_list": word_list,
            "preview": preview if "read" in preview else None,
            "reading": reading,
            "part": dict(EntryPart.choices).get(reading.get("part")),
            "note": FORMAT_NOTES.get(reading.get("note")),
            "reading_form": ReadingForm(word_list),
            "choice": _choice_of(word_list),
            "skipped": [(SKIP_REASONS[lines["reason"]], lines) for lines in skipped],
            "problem": word_list.problem and explain(**word_list.problem),
            "may_decide": may_decide and word_list.stage in UNDECIDED,
        }
        at_work = word_list.stage in AT_WORK
        headers = {"Refresh": str(SECONDS_BETWEEN_LOOKS)} if at_work else {}
        return TemplateResponse(
            request, "dictionaries/admin/word_list.html", context, headers=headers
        )

    def _decide(self, request: HttpRequest, word_list: WordList) -> None:
        form = ReadingForm(word_list, request.POST)
        try:
            if "read" in request.POST:
                if not form.is_valid():
                    raise Stale("list_moved_on")
                word_lists.read_again(word_list, **form.cleaned_data)
            elif "import" in request.POST:
                if request.POST.get("choice", "") != _choice_of(word_list):
                    raise Stale("list_moved_on")
                if form.is_valid() and form.has_changed():
                    word_lists.read_again(word_list, **form.cleaned_data)
                    unseen = gettext("Nothing is imported yet. Check the new reading first.")
                    messages.warning(request, unseen)
                else:
                    word_lists.confirm(word_list)
                    self.log_change(request, word_list, gettext("Confirmed the import."))
            elif "discard" in request.POST:
                word_lists.discard(word_list)
                self.log_change(request, word_list, gettext("Discarded the list."))
        except Stale as refusal:
            messages.error(request, explain_refusal(refusal))


def _choice_of(word_list: WordList) -> str:
    """Goes with the import button, so that nobody confirms a reading that they have not seen."""
    return f"{word_list.column or ''}{word_list.part}"
