"""What the features' admin pages share."""

from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from games.kit.responses import refusals_as_errors

Case = TypeVar("Case", bound=Model)


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class QueueAdmin(admin.ModelAdmin[Case]):
    """One page of cases that await a decision, in place of the list and its forms."""

    template: str

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_changelist"
        return [path("", self.admin_site.admin_view(self.queue), name=name)]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def queue(self, request: HttpRequest) -> HttpResponse:
        may_decide, posted = self.may_decide(request), request.method == "POST"
        if not self.has_view_permission(request) or (posted and not may_decide):
            raise PermissionDenied
        form = self.decision_form(request, request.POST if posted else None)
        if form.is_valid():
            with refusals_as_errors(form):
                messages.success(request, self.decide(request, form.cleaned_data))
                return redirect(request.path)
        context = self.admin_site.each_context(request) | self.cases(request)
        context |= {"form": form, "may_decide": may_decide}
        return TemplateResponse(request, self.template, context)

    def may_decide(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request)

    def decision_form(self, request: HttpRequest, data: QueryDict | None) -> forms.BaseForm:
        raise NotImplementedError

    def decide(self, request: HttpRequest, data: dict[str, Any]) -> str:
        """Carries the decision out, and says what came of it."""
        raise NotImplementedError

    def cases(self, request: HttpRequest) -> dict[str, Any]:
        """The page's title and what waits."""
        raise NotImplementedError
