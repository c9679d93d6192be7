"""What the desk's pages share."""

from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from puzzles.models import Kind, Puzzle

STATES = {
    "empty": _("Empty"),
    "working": _("Generating"),
    "failed": _("Failed"),
    "unreviewed": _("Unreviewed"),
    "approved": _("Approved"),
    "composed": _("Composed"),
    "rejected": _("Rejected"),
    "flagged": _("Check again"),
    "published": _("Published"),
    "fallback": _("Fallback"),
    "withdrawn": _("Withdrawn"),
}


def render_page(
    request: HttpRequest, name: str, language: str, context: dict[str, Any]
) -> HttpResponse:
    shared = {
        "is_nav_sidebar_enabled": False,
        "desk_page": name,
        "language": language,
        "states": STATES,
        "may_change": request.user.has_perm("puzzles.change_puzzle"),
    }
    context = admin.site.each_context(request) | shared | context
    return render(request, f"desk/{name}.html", context)


def editor_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def calendar_url(language: str, day: date) -> str:
    query = {"language": language, "month": f"{day:%Y-%m}"}
    return reverse("admin:puzzles_puzzle_changelist", query=query)


def puzzle_url(puzzle: Puzzle) -> str:
    return reverse("admin:puzzles_puzzle_change", args=[puzzle.pk])


def composing_url_after(puzzle: Puzzle) -> str:
    """The next form when composing a themed week: each day's towers, then its tray."""
    if puzzle.kind == Kind.TOWERS:
        kind, day = Kind.TRAY, puzzle.date
    else:
        kind, day = Kind.TOWERS, puzzle.date + timedelta(days=1)
    query = {"kind": kind, "language": puzzle.language, "day": str(day), "theme": puzzle.theme}
    return reverse("admin:puzzles_puzzle_add", query=query)
