"""The queue of appealed words. It shows words and counts, never who asked."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext

from games.dictionaries import rulings
from games.dictionaries.editions import current_edition, dictionary_of
from games.dictionaries.forms import RulingForm
from games.kit.refusals import explain_refusal
from games.models.appeal import Appeal, Claim, Ruling, Verdict
from games.rules.errors import Illegal
from games.rules.languages import PROFILES

PAGE_SIZE = 25


class AppealAdmin(admin.ModelAdmin[Appeal]):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.queue), name="games_appeal_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def queue(self, request: HttpRequest) -> HttpResponse:
        may_rule = request.user.has_perm("games.add_ruling")
        posted = request.method == "POST"
        if not self.has_view_permission(request) or (posted and not may_rule):
            raise PermissionDenied
        form = RulingForm(request.POST if posted else None)
        if form.is_valid() and self._rule(request, form):
            return redirect("admin:games_appeal_changelist")
        page = Paginator(rulings.queue(), PAGE_SIZE).get_page(request.GET.get("page"))
        context = self.admin_site.each_context(request) | {
            "title": gettext("Word appeals"),
            "page": page,
            "cases": _cases(list(page)),
            "form": form,
            "may_rule": may_rule,
        }
        return TemplateResponse(request, "dictionaries/admin/appeal_queue.html", context)

    def _rule(self, request: HttpRequest, form: RulingForm) -> bool:
        data = form.cleaned_data
        try:
            ruling = rulings.rule(data["language"], data["word"], data["verdict"], data["note"])
        except Illegal as refusal:
            form.add_error(None, explain_refusal(refusal))
            return False
        self.admin_site.get_model_admin(Ruling).log_addition(request, ruling, [{"added": {}}])
        if ruling.edition:
            told = gettext("%(ruling)s. The edition %(edition)s is now in force.")
        else:
            told = gettext("%(ruling)s. The dictionary stays as it is.")
        messages.success(request, told % {"ruling": ruling, "edition": ruling.edition})
        return True


def _cases(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    languages = {row["language"] for row in rows}
    dictionaries = {language: dictionary_of(current_edition(language)) for language in languages}
    earlier = Ruling.objects.filter(word__in=[row["word"] for row in rows]).order_by("pk")
    last_rulings = {(ruling.language, ruling.word): ruling for ruling in earlier}
    cases = []
    for row in rows:
        dictionary, key = dictionaries[row["language"]], row["word"]
        entry = dictionary.word(key)
        profile = PROFILES[row["language"]]
        against = [Verdict.COMMON, Verdict.OBSCURE, Verdict.REMOVE, Verdict.OFFENSIVE]
        offered = against if entry else [Verdict.ACCEPT, Verdict.COMMON, Verdict.FEATURED]
        details = {
            "language_name": profile.name,
            "claims": [(claim.label, row[claim]) for claim in Claim if row[claim]],
            "entry": entry,
            "is_name": dictionary.is_name(key),
            "spelling": None if entry else rulings.suggested_spelling(profile.code, key),
            "definition": dictionary.definition(key),
            "last_ruling": last_rulings.get((row["language"], key)),
            "verdicts": [*offered, Verdict.DECLINE],
        }
        cases.append(row | details)
    return cases
