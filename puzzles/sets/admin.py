"""The queue of reported sets."""

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext

from games.kit.paging import PER_PAGE, page_of
from puzzles.models import PuzzleSet, SetReport
from puzzles.sets import reports


class DecisionForm(forms.Form):
    # Only a set that was reported or taken down is a moderator's business.
    puzzle_set = forms.ModelChoiceField(PuzzleSet.objects.exclude(reports=None, taken_down_at=None))
    decision = forms.ChoiceField(choices=[(one, one) for one in ("keep", "take_down")])


@admin.register(SetReport)
class SetReportAdmin(admin.ModelAdmin[SetReport]):
    def get_urls(self) -> list[URLPattern]:
        queue = self.admin_site.admin_view(self.queue)
        return [path("", queue, name="puzzles_setreport_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def queue(self, request: HttpRequest) -> HttpResponse:
        may_decide, posted = self.has_change_permission(request), request.method == "POST"
        if not self.has_view_permission(request) or (posted and not may_decide):
            raise PermissionDenied
        if posted:
            self._decide(request)
            return redirect("admin:puzzles_setreport_changelist")
        waiting = reports.queue().select_related("maker").prefetch_related("reports")
        taken_down = PuzzleSet.objects.exclude(taken_down_at=None).select_related("maker")
        context = self.admin_site.each_context(request) | {
            "title": gettext("Reported sets"),
            "page": page_of(waiting, request),
            "taken_down": taken_down.order_by("-taken_down_at")[:PER_PAGE],
            "may_decide": may_decide,
        }
        return TemplateResponse(request, "sets/queue.html", context)

    def _decide(self, request: HttpRequest) -> None:
        form = DecisionForm(request.POST)
        if not form.is_valid():
            messages.error(request, gettext("That report has been dealt with."))
            return
        puzzle_set, decision = form.cleaned_data["puzzle_set"], form.cleaned_data["decision"]
        reports.decide(puzzle_set, take_down=decision == "take_down")
        self.log_change(request, puzzle_set, decision)
        told = gettext("“%(title)s” can be played.")
        if decision == "take_down":
            told = gettext("“%(title)s” is taken down.")
        messages.success(request, told % {"title": puzzle_set.title})
