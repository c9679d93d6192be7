"""Finished matches in the admin, where staff can annul one."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.kit.admin import ReadOnly
from games.models.rating import Entry
from games.ratings.ledger import entries
from games.rules.sides import side_results


class AnnulmentForm(forms.ModelForm[Entry]):
    annulment = forms.CharField(
        label=_("Reason for annulling"),
        max_length=Entry._meta.get_field("annulment").max_length,
        help_text=_(
            "Saving annuls the match for good. It then counts for nobody, and all later ratings "
            "are worked out again. Only staff see the reason."
        ),
    )


@admin.register(Entry)
class EntryAdmin(ReadOnly, admin.ModelAdmin[Entry]):
    form = AnnulmentForm
    list_display = ("match", "players", "match__rated", "match__ended_at", "annulment")
    list_filter = ("match__mode", "match__rated")
    search_fields = ("=match__id", "=match__seats__user__username")
    readonly_fields = ("match", "players")
    fields = (*readonly_fields, "annulment")
    ordering = ("-pk",)

    @admin.display(description=_("players"))
    def players(self, entry: Entry) -> str:
        seats = list(entry.match.seats.all())
        scores, ranks = [seat.score for seat in seats], [seat.rank for seat in seats]
        sides = sorted(
            side_results(entry.match.sides, scores, ranks), key=lambda one: one.place or 0
        )
        return ", ".join(
            f"{side.place}. {' & '.join(str(seats[s].user) for s in side.seats)} ({side.score})"
            for side in sides
        )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        found = super().get_queryset(request).select_related("match").defer("match__state")
        return found.prefetch_related("match__seats__user")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.change_entry") and not (obj and obj.annulment)

    def save_model(self, request: HttpRequest, obj: Entry, form: Any, change: bool) -> None:
        entries.annul(obj.match, obj.annulment)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        return gettext("Annulled: %(reason)s") % {"reason": form.cleaned_data["annulment"]}
