"""The queue of reported chat messages. The editors' group has no right to it."""

from typing import Any, cast

from django import forms
from django.contrib import admin
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext

from accounts.models import User
from games.chat import moderation
from games.kit.admin import QueueAdmin
from games.kit.paging import page_of
from games.models.chat import ChatMessage, ChatReport, Decision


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
class ChatReportAdmin(QueueAdmin[ChatReport]):
    template = "chat/queue.html"

    def cases(self, request: HttpRequest) -> dict[str, Any]:
        page = page_of(moderation.queue(), request)
        cases = [_case(message, cast("User", request.user)) for message in page.rows]
        return {"title": gettext("Chat reports"), "page": page, "cases": cases}

    def decision_form(self, request: HttpRequest, data: QueryDict | None) -> DecisionForm:
        return DecisionForm(data, cast("User", request.user))

    def decide(self, request: HttpRequest, data: dict[str, Any]) -> str:
        message, decision, reason = data["message"], data["decision"], data["reason"]
        # Read first, since deciding deletes the message of a deleted player.
        report = message.reports.earliest("pk")
        moderation.decide(message, decision, reason)
        self.log_change(request, report, decision.value)
        if decision == Decision.REMOVE:
            return gettext("The message is removed, and the report is closed.")
        if decision != Decision.SUSPEND:
            return gettext("The report is closed.")
        author = message.seat.user
        players = self.admin_site.get_model_admin(User)
        players.log_change(request, author, f"{decision.value}: {reason}")
        told = gettext("%(name)s is suspended. You can undo it under “Suspend and restore”.")
        return told % {"name": author}


def _case(message: ChatMessage, staff: User) -> dict[str, Any]:
    author = message.seat.user
    return {
        "message": message,
        "author": author,
        "before": moderation.lines_before(message),
        "removals": moderation.removals_of(author),
        "may_suspend": author.is_active and moderation.may_suspend(staff, author),
    }
