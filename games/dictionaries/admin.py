"""The dictionaries' history, read-only, and the pages that add to it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.dictionaries.appeal_admin import AppealAdmin
from games.dictionaries.word_list_admin import WordListAdmin
from games.kit.admin import ReadOnly
from games.models.appeal import Appeal, Ruling
from games.models.edition import Edition
from games.models.word_list import WordList

admin.site.register(Appeal, AppealAdmin)
admin.site.register(WordList, WordListAdmin)


@admin.register(Edition)
class EditionAdmin(ReadOnly, admin.ModelAdmin[Edition]):
    list_display = fields = ("number", "language", "cause", "base", "created_at")
    list_filter = ("language",)
    ordering = ("-created_at",)

    @admin.display(description=_("cause"))
    def cause(self, edition: Edition) -> object:
        made_by = getattr(edition, "ruling", None) or getattr(edition, "wordlist", None)
        return made_by or _("A new base list")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Edition]:
        return super().get_queryset(request).select_related("ruling", "wordlist")


@admin.register(Ruling)
class RulingAdmin(ReadOnly, admin.ModelAdmin[Ruling]):
    list_display = fields = ("word", "language", "verdict", "note", "edition", "created_at")
    list_filter = ("language", "verdict")
    list_select_related = ("edition",)
    search_fields = ("word",)
    ordering = ("-created_at",)
