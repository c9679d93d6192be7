"""The queue of appealed words. It shows words and counts, never who asked."""

from typing import Any

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext

from games.dictionaries import rulings
from games.dictionaries.editions import current_edition, dictionary_of
from games.dictionaries.forms import RulingForm
from games.kit.admin import QueueAdmin
from games.kit.paging import page_of
from games.models.appeal import Appeal, Claim, Ruling, Verdict
from games.rules.languages import PROFILES


class AppealAdmin(QueueAdmin[Appeal]):
    template = "dictionaries/admin/appeal_queue.html"

    def cases(self, request: HttpRequest) -> dict[str, Any]:
        page = page_of(rulings.queue(), request)
        return {"title": gettext("Word appeals"), "page": page, "cases": _cases(page.rows)}

    def may_decide(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.add_ruling")

    def decision_form(self, request: HttpRequest, data: QueryDict | None) -> RulingForm:
        return RulingForm(data)

    def decide(self, request: HttpRequest, data: dict[str, Any]) -> str:
        ruling = rulings.rule(data["language"], data["word"], data["verdict"], data["note"])
        self.admin_site.get_model_admin(Ruling).log_addition(request, ruling, [{"added": {}}])
        if ruling.edition:
            told = gettext("%(ruling)s. The edition %(edition)s is now in force.")
        else:
            told = gettext("%(ruling)s. The dictionary stays as it is.")
        return told % {"ruling": ruling, "edition": ruling.edition}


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
