"""The word judge's page. Its address holds all its state, so it works without scripts."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.preferences import in_force
from accounts.site.in_force import site_settings
from games.dictionaries import judge
from games.dictionaries.appeals import key_of
from games.dictionaries.editions import current_edition
from games.kit.refusals import explain_refusal
from games.models import Edition
from games.rules.code_stack.stones import LETTERS, Tower, box_without, fits_in
from games.rules.errors import Illegal
from games.rules.languages import PROFILES

SHORTEST_WORD = 2


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("language", "")
    offered = site_settings().word_languages
    language = asked if asked in offered else in_force.dictionary_language(request)
    edition = current_edition(language)
    context = {
        "edition": edition,
        "language": language,
        "profiles": [PROFILES[code] for code in offered],
    }
    context |= _word_part(edition, request.GET.get("word", "").strip())
    context |= _tower_part(edition, _tower_in(request), reveal="reveal" in request.GET)
    return render(request, "dictionaries/judge.html", context)


def _word_part(edition: Edition, text: str) -> dict[str, Any]:
    if not text:
        return {}
    try:
        return {"text": text, "judgement": judge.judge(edition, key_of(text, edition.language))}
    except Illegal as refusal:
        return {"text": text, "problem": explain_refusal(refusal)}


def _tower_in(request: HttpRequest) -> Tower:
    """The stones so far, after the button that was pressed. The box limits them."""
    if "clear" in request.GET:
        return ()
    names = f"{request.GET.get('tower', '')} {request.GET.get('add', '')}".split()
    colours = {str(colour): colour for colour in LETTERS}
    tower: Tower = ()
    for name in names:
        if name in colours and fits_in(taller := (*tower, colours[name])):
            tower = taller
    return tower[:-1] if "back" in request.GET else tower


def _tower_part(edition: Edition, tower: Tower, *, reveal: bool) -> dict[str, Any]:
    fit = judge.fit_of(edition, tower) if len(tower) >= SHORTEST_WORD else None
    withheld = bool(fit and reveal and judge.is_secret(edition.language, tower))
    return {
        "tower": tower,
        "box": box_without(tower),
        "fit": fit,
        "withheld": withheld,
        "revealed": reveal and not withheld,
    }
