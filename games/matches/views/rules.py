"""How each game is played."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.rules.registry import MODES


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "matches/rules_index.html", {"modes": list(MODES)})


@require_safe
def of_mode(request: HttpRequest, mode: str) -> HttpResponse:
    if mode not in MODES:
        raise Http404
    return render(request, "matches/rules.html", {"mode": mode})
