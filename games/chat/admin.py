"""The queue of reported chat messages. The editors' group has no right to it."""

from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext

from accounts.models import User
from games.chat import moderation
from games.models.chat import ChatMessage, ChatReport, Decision

PAGE_SIZE = 20


class DecisionForm(forms.Form):
    decision = forms.TypedChoiceField(choices=Decision.choices, coerce=Decision)
    reason = forms.CharField(max_length=200, required=False)

    def __init__(self, data: Any, staff: User) -> None:
        super().__init__(data)
        self.staff = staff
        self.fields["message"] = forms.ModelChoiceField(
            moderation.queue(),
            error_messages={"invalid_choice": gettext("That report has been dealt with.")},
        )

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors or data["decision"] != Decision.SUSPEND:
            return
        if not moderation.may_suspend(self.staff, data["message"].seat.user):
            raise forms.ValidationError(gettext("You can't suspend this player."))
        if not data["reason"]:
            raise forms.ValidationError(gettext("Give a reason. The player will see it."))


@admin.register(ChatReport)
class ChatReportAdmin(admin.ModelAdmin[ChatReport]):
    def get_urls(self) -> list[URLPattern]:
        queue = self.admin_site.admin_view(self.queue)
        return [path("", queue, name="games_chatreport_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def queue(self, request: HttpRequest) -> HttpResponse:
        may_decide, posted = self.has_change_permission(request), request.method == "POST"
        if not self.has_view_permission(request) or (posted and not may_decide):
            raise PermissionDenied
        staff = cast("User", request.user)
        form = DecisionForm(request.POST if posted else None, staff)
        if form.is_valid():
            self._decide(request, **form.cleaned_data)
            return redirect("admin:games_chatreport_changelist")
        page = Paginator(moderation.queue(), PAGE_SIZE).get_page(request.GET.get("page"))
        context = self.admin_site.each_context(request) | {
            "title": gettext("Chat reports"),
            "page": page,
            "cases": [_case(message, staff) for message in page],
            "form": form,
            "may_decide": may_decide,
        }
        return TemplateResponse(request, "chat/queue.html", context)

    def _decide(
        self, request: HttpRequest, message: ChatMessage, decision: Decision, reason: str
    ) -> None:
        # Read first, since deciding deletes the message of a deleted player.
        report = message.reports.earliest("pk")
        moderation.decide(message, decision, reason)
        self.log_change(request, report, decision.value)
        told = gettext("The report is closed.")
        if decision == Decision.SUSPEND:
            author = message.seat.user
            players = self.admin_site.get_model_admin(User)
            players.log_change(request, author, f"{decision.value}: {reason}")
            told = gettext("%(name)s is suspended. You can undo it under “Suspend and restore”.")
            told %= {"name": author}
        messages.success(request, told)


def _case(message: ChatMessage, staff: User) -> dict[str, Any]:
    author = message.seat.user
    return {
        "message": message,
        "author": author,
        "before": moderation.lines_before(message),
        "removals": moderation.removals_of(author),
        "may_suspend": author.is_active and moderation.may_suspend(staff, author),
    }
