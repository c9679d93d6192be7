"""Uploading a house word list, and deciding on its preview."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.dictionaries import word_lists
from games.dictionaries.forms import WordListForm
from games.kit.errors import Stale
from games.kit.refusals import explain
from games.models.word_list import AT_WORK, WordList

SECONDS_BETWEEN_LOOKS = 2

SKIP_REASONS = {
    "heading": _("A title, header or total"),
    "several_words": _("More than one word"),
    "garbled": _("Letters damaged by a wrong encoding"),
    "not_letters": _("A character that is not a Latin letter"),
    "too_short": _("Fewer than two letters in the first column"),
    "too_long": _("Too many letters for a word"),
}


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
        skipped = word_list.preview["skipped"] if word_list.preview else ()
        context = self.admin_site.each_context(request) | {
            "title": word_list.name,
            "word_list": word_list,
            "preview": word_list.preview,
            "skipped": [(SKIP_REASONS[lines["reason"]], lines) for lines in skipped],
            "problem": word_list.problem and explain(**word_list.problem),
            "may_decide": may_decide,
        }
        at_work = word_list.stage in AT_WORK
        headers = {"Refresh": str(SECONDS_BETWEEN_LOOKS)} if at_work else {}
        return TemplateResponse(
            request, "dictionaries/admin/word_list.html", context, headers=headers
        )

    def _decide(self, request: HttpRequest, word_list: WordList) -> None:
        try:
            if "import" in request.POST:
                word_lists.confirm(word_list)
                self.log_change(request, word_list, gettext("Confirmed the import."))
            elif "discard" in request.POST:
                word_lists.discard(word_list)
                self.log_change(request, word_list, gettext("Discarded the list."))
        except Stale as refusal:
            messages.error(request, explain(refusal.code))
