"""The queue of reported sets."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.kit.admin import QueueAdmin
from games.kit.paging import PER_PAGE, page_of
from puzzles.models import PuzzleSet, SetReport
from puzzles.sets import reports


class DecisionForm(forms.Form):
    # Only a set that was reported or taken down is a moderator's business.
    puzzle_set = forms.ModelChoiceField(
        PuzzleSet.objects.exclude(reports=None, taken_down_at=None),
        error_messages={"invalid_choice": _("That report has been dealt with.")},
    )
    decision = forms.ChoiceField(choices=[(one, one) for one in ("keep", "take_down")])


@admin.register(SetReport)
class SetReportAdmin(QueueAdmin[SetReport]):
    template = "sets/queue.html"

    def cases(self, request: HttpRequest) -> dict[str, Any]:
        waiting = reports.queue().select_related("maker").prefetch_related("reports")
        taken_down = PuzzleSet.objects.exclude(taken_down_at=None).select_related("maker")
        return {
            "title": gettext("Reported sets"),
            "page": page_of(waiting, request),
            "taken_down": taken_down.order_by("-taken_down_at")[:PER_PAGE],
        }

    def decision_form(self, request: HttpRequest, data: QueryDict | None) -> DecisionForm:
        return DecisionForm(data)

    def decide(self, request: HttpRequest, data: dict[str, Any]) -> str:
        puzzle_set, decision = data["puzzle_set"], data["decision"]
        reports.decide(puzzle_set, take_down=decision == "take_down")
        self.log_change(request, puzzle_set, decision)
        told = gettext("“%(title)s” can be played.")
        if decision == "take_down":
            told = gettext("“%(title)s” is taken down.")
        return told % {"title": puzzle_set.title}
