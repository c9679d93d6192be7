"""The thread book: what it holds, how long it lasts, and adding and retiring threads."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from accounts.preferences import in_force
from games.dictionaries.editions import current_edition, dictionary_of
from games.kit.refusals import explain_refusal
from games.rules.errors import Illegal
from games.rules.languages import PROFILES
from puzzles.desk.forms import DeskForm
from puzzles.desk.views.pages import editor_of, render_page
from puzzles.generators.thread_book import Thread, require_whole, usable
from puzzles.generators.threaded_towers import THREAD_REST_DAYS
from puzzles.models import HouseThread
from puzzles.supply import logbook, threads
from puzzles.supply.logbook import Deed


class ThreadForm(DeskForm):
    name = forms.CharField(label=_("Thread"), max_length=30)
    words = forms.CharField(
        label=_("Words"),
        max_length=1000,
        help_text=_("Featured words of three to seven letters: at least one of each length."),
        widget=forms.Textarea(attrs={"rows": 3}),
    )


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return _render(request, ThreadForm())


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    language, form = _language(request), ThreadForm(request.POST)
    if not form.is_valid():
        return _render(request, form)
    dictionary = dictionary_of(current_edition(language))
    typed = dict.fromkeys(re.findall(r"[^\s,;]+", form.cleaned_data["words"]))
    thread = Thread(form.cleaned_data["name"], tuple(typed))
    unusable = ", ".join(word for word in thread.words if not usable(word, dictionary))
    if unusable:
        told = gettext("Not featured, or no fair tower, so never dealt: %(words)s")
        messages.warning(request, told % {"words": unusable})
    try:
        require_whole(thread, dictionary)
    except Illegal as refusal:
        form.add_error(None, explain_refusal(refusal))
        return _render(request, form)
    fields = {"name": thread.name, "words": list(thread.words), "retired": False}
    return _store(request, dictionary.fold(thread.name), fields, Deed.THREAD_SAVED)


@require_POST
def retire(request: HttpRequest) -> HttpResponse:
    """Days that have the thread already keep it."""
    key = request.POST.get("retire") or request.POST.get("restore", "")
    if not (thread := threads.all_threads(_language(request)).get(key)):
        raise BadRequest
    retired = "retire" in request.POST
    deed = Deed.THREAD_RETIRED if retired else Deed.THREAD_RESTORED
    return _store(request, key, {"name": thread.name, "retired": retired}, deed)


def _store(request: HttpRequest, key: str, fields: dict[str, Any], deed: Deed) -> HttpResponse:
    language = _language(request)
    HouseThread.objects.update_or_create(language=language, key=key, defaults=fields)
    logbook.record(editor_of(request), PROFILES[language].name, deed, fields["name"])
    messages.success(request, f"{gettext(deed.value)}: {fields['name']}")
    return redirect(reverse("admin:puzzles_puzzle_threads", query={"language": language}))


def _language(request: HttpRequest) -> str:
    asked = request.GET.get("language", "")
    return asked if asked in PROFILES else in_force.dictionary_language(request)


def _render(request: HttpRequest, form: ThreadForm) -> HttpResponse:
    language = _language(request)
    retired, book = threads.retired_keys(language), threads.all_threads(language)
    last_used = {key: day for day, key, _words in threads.uses(language)}
    all_year = sum(not thread.season for key, thread in book.items() if key not in retired)
    context = {
        "title": gettext("Threads"),
        "form": form,
        "profiles": PROFILES.values(),
        "rows": [(key, book[key], key in retired, last_used.get(key)) for key in sorted(book)],
        "all_year": all_year,
        "needed": THREAD_REST_DAYS + 1,
    }
    return render_page(request, "threads", language, context)
